#pragma once

#include <glm/vec2.hpp>

#include <vector>

#include "gfx/image.h"

namespace hairpin::content {

/// A billboard's opacity as a summed-area table, for occlusion culling.
class OccluderMask {
 public:
  /// A range of the mask's columns or rows, within a strip that may extend past its edges.
  struct Strip {
    int from = 0, to = 0;
    float fraction_of_each = 0;  ///< The fraction of the whole strip that one square is.
  };

  /// The alpha-tested `picture` spans `radius_m` to each side, and from `foot_m` up to `top_m`.
  OccluderMask(const gfx::Image& picture, float radius_m, float foot_m, float top_m);

  /// The mask's corners, in metres to the right of the billboard's origin and above it.
  [[nodiscard]] glm::vec2 low() const { return low_; }
  [[nodiscard]] glm::vec2 high() const { return high_; }

  [[nodiscard]] Strip column_strip(float left_m, float width_m) const;
  [[nodiscard]] Strip row_strip(float bottom_m, float height_m) const;

  /// Returns the opaque fraction of the rectangle where two strips cross.
  [[nodiscard]] float opaque_fraction(Strip columns, Strip rows) const {
    const float* below = &sums_[rows.from * (columns_ + 1)];
    const float* above = &sums_[rows.to * (columns_ + 1)];
    return (above[columns.to] - above[columns.from] - below[columns.to] + below[columns.from]) *
           columns.fraction_of_each * rows.fraction_of_each;
  }

 private:
  int columns_, rows_;
  glm::vec2 low_, high_, squares_per_m_;
  std::vector<float> sums_;  ///< Each corner holds the opaque area below it and to its left.
};

}  // namespace hairpin::content
