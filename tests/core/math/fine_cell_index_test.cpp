#include "core/math/fine_cell_index.h"

#include <cstdint>
#include <vector>

#include "core/math/random.h"
#include "support/testing.h"

namespace hairpin {
namespace {

Vec2 point_near_origin(Random& random) {
  return {random.between(-20_fx, 20_fx), random.between(-20_fx, 20_fx)};
}

TEST(FineCellIndex, FindsWhatASearchOfEveryItemFinds) {
  // A cell has more items than one word has bits.
  constexpr std::uint32_t items = 600;
  Random random{3};
  std::vector<Rect> bounds(items);
  for (Rect& area : bounds)
    area = Rect::around(point_near_origin(random), random.between(0_fx, 3_fx));
  const FineCellIndex index(bounds, 4);

  for (int trial = 0; trial < 50; ++trial) {
    const Vec2 point = point_near_origin(random);
    const Rect area = Rect::around(point, 2_fx);
    std::vector<std::uint32_t> found, expected;
    index.for_each_at(point, [&](std::uint32_t item) {
      if (bounds[item].contains(point)) found.push_back(item);
    });
    for (std::uint32_t item = 0; item < items; ++item) {
      if (bounds[item].contains(point)) expected.push_back(item);
      const bool is_offered = index.any_in(area, [&](std::uint32_t each) { return each == item; });
      EXPECT_TRUE(is_offered || !bounds[item].overlaps(area)) << item;
      EXPECT_TRUE(!is_offered || bounds[item].overlaps(area.grown(1_fx))) << item;
    }
    EXPECT_EQ(found, expected);
  }
}

}  // namespace
}  // namespace hairpin
