#include "content/visuals/occluder_mask.h"

#include <algorithm>
#include <cmath>

namespace hairpin::content {
namespace {

constexpr int texels_across_square = 2;
constexpr int texels_in_square = texels_across_square * texels_across_square;

/// Rounds a strip to whole squares, out of `count`. Adjacent strips leave no square out.
OccluderMask::Strip strip_of(float first, float width, int count) {
  const float from = std::floor(first + 0.5F);
  const float to = std::max(std::floor(first + width + 0.5F), from + 1);
  const auto within = [count](float line) {
    return static_cast<int>(std::clamp<float>(line, 0, count));
  };
  return {within(from), within(to), 1 / (to - from)};
}

}  // namespace

OccluderMask::OccluderMask(const gfx::Image& picture, float radius_m, float foot_m, float top_m)
    : columns_(picture.width / texels_across_square),
      rows_(picture.height / texels_across_square),
      low_(-radius_m, foot_m),
      high_(radius_m, top_m),
      squares_per_m_(glm::vec2(columns_, rows_) / (high_ - low_)),
      sums_((columns_ + 1) * (rows_ + 1)) {
  for (int row = 0; row < rows_; ++row) {
    int painted = 0;
    for (int column = 0; column < columns_; ++column) {
      for (int texel = 0; texel < texels_in_square; ++texel) {
        const int x = column * texels_across_square + texel % texels_across_square;
        const int y = row * texels_across_square + texel / texels_across_square;
        painted += picture.at(x, picture.height - 1 - y).a >= 128 ? 1 : 0;
      }
      const int below = row * (columns_ + 1) + column + 1;
      sums_[below + columns_ + 1] = sums_[below] + static_cast<float>(painted) / texels_in_square;
    }
  }
}

OccluderMask::Strip OccluderMask::column_strip(float left_m, float width_m) const {
  return strip_of((left_m - low_.x) * squares_per_m_.x, width_m * squares_per_m_.x, columns_);
}

OccluderMask::Strip OccluderMask::row_strip(float bottom_m, float height_m) const {
  return strip_of((bottom_m - low_.y) * squares_per_m_.y, height_m * squares_per_m_.y, rows_);
}

}  // namespace hairpin::content
