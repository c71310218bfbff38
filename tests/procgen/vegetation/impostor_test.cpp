#include "procgen/vegetation/visuals/impostor_baker.h"

#include <glm/glm.hpp>

#include "gfx/painting.h"
#include "support/testing.h"

namespace hairpin::procgen {
namespace {

constexpr Rgba leaf{80, 160, 40}, gap{0, 0, 0, 0};

TEST(FillAlphaGaps, ShadesTheGapsOfACrownAndLeavesItsSparseEdge) {
  // Leaves cover two in three texels within 40 texels of the centre, and one in nine beyond that.
  constexpr int texels = 192;
  const gfx::Image tree = gfx::paint(texels, texels, [](glm::vec2 uv) {
    const glm::ivec2 at = uv * float{texels};
    const bool in_crown = glm::distance(uv, glm::vec2(0.5F)) * texels < 40;
    return (in_crown ? (at.x + at.y) % 3 != 0 : at.x % 3 == 0 && at.y % 3 == 0) ? leaf : gap;
  });
  const gfx::Image thick = plants::fill_alpha_gaps(tree);
  for (int x = 0; x < texels; ++x) {
    const int from_middle = std::abs(x - texels / 2);
    const Rgba was = tree.at(x, texels / 2), now = thick.at(x, texels / 2);
    if (was == leaf || from_middle > 42) {
      EXPECT_EQ(now, was) << x;
    } else if (from_middle < 36) {
      EXPECT_EQ(now, (Rgba{60, 120, 30})) << x;
    }
  }
}

}  // namespace
}  // namespace hairpin::procgen
