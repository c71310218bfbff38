#include "scene/terrain/contours.h"

#include <map>
#include <numbers>

#include "gfx/mesh_builder.h"
#include "support/testing.h"

namespace hairpin::scene {
namespace {

TEST(Contours, RingAConeAtEvenHeightsAsFarApartAsAsked) {
  // The slope is 1 in 4, so contours 30 m apart need a height interval of 7.5 m.
  constexpr float height_m = 105, radius_m = 420;
  gfx::MeshBuilder cone{};
  cone.skin(2, 181, [](int row, int column) {
    const float round_rad = glm::radians(2.0F * column);
    return row == 1 ? glm::vec3(0, height_m, 0)
                    : radius_m * glm::vec3(std::sin(round_rad), 0, std::cos(round_rad));
  });
  std::map<int, float> lengths_m;
  for (const auto& [from, to, major] : contours_of({cone.take({})}, 30)) {
    const int level_m = static_cast<int>(std::lround(from.y));
    EXPECT_NEAR(to.y, level_m, 1e-3);
    EXPECT_EQ(major, level_m % 50 == 2);
    lengths_m[level_m] += glm::distance(from, to);
  }
  EXPECT_EQ(lengths_m.size(), 11);
  for (int level_m = 2; level_m < height_m; level_m += 10)
    EXPECT_NEAR(lengths_m[level_m], 2 * std::numbers::pi * 4 * (height_m - level_m), 1);
}

}  // namespace
}  // namespace hairpin::scene
