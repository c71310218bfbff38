#pragma once

#include <glm/vec2.hpp>

#include <vector>

#include "core/image.h"

namespace hairpin {

/// How much of what is behind it each part of a billboard hides.
class Silhouette {
 public:
  /// Some of its columns or rows of squares, within a strip that may reach past its edges.
  struct Strip {
    int from = 0, to = 0;
    float share_of_each = 0;  ///< Of the whole strip.
  };

  /// The cut-out `picture` reaches `radius_m` each way, and from `foot_m` up to `top_m`.
  Silhouette(const Image& picture, float radius_m, float foot_m, float top_m);

  /// Metres to the right of the billboard's origin, and above it.
  [[nodiscard]] glm::vec2 low() const { return low_; }
  [[nodiscard]] glm::vec2 high() const { return high_; }

  [[nodiscard]] Strip upright_strip(float left_m, float width_m) const;
  [[nodiscard]] Strip level_strip(float bottom_m, float height_m) const;

  /// The share that is painted where two strips cross.
  [[nodiscard]] float painted_share(Strip upright, Strip level) const {
    const float* below = &sums_[level.from * (columns_ + 1)];
    const float* above = &sums_[level.to * (columns_ + 1)];
    return (above[upright.to] - above[upright.from] - below[upright.to] + below[upright.from]) *
           upright.share_of_each * level.share_of_each;
  }

 private:
  int columns_, rows_;
  glm::vec2 low_, high_, squares_per_m_;
  std::vector<float> sums_;  ///< At each corner, the painted squares below it and to its left.
};

}  // namespace hairpin
