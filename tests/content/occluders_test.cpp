#include <array>

#include "content/visuals/set_piece.h"
#include "support/testing.h"

namespace hairpin::content {

TEST(Occluders, OnlyATallOneHidesWhatIsFarOff) {
  const std::array walls{Occluder{{-5, 10}, {5, 10}, false}, Occluder{{20, -5}, {20, 5}, true}};
  EXPECT_TRUE(is_occluded(walls, {0, 0}, {0, 30}, false));
  EXPECT_FALSE(is_occluded(walls, {0, 0}, {0, 30}, true));
  EXPECT_TRUE(is_occluded(walls, {0, 0}, {30, 0}, true));
  EXPECT_FALSE(is_occluded(walls, {0, 0}, {30, 30}, false));
}

}  // namespace hairpin::content
