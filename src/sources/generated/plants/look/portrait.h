#pragma once

#include <array>
#include <vector>

#include "core/model.h"

namespace hairpin::botany {

/// A picture of plants from +z without perspective, with their own shade in it but no sun.
class Portrait {
 public:
  /// It shows `radius_m` each way from the origin, and from there up to `height_m`.
  Portrait(float radius_m, float height_m, int rows);

  /// The placement's heading is ignored.
  void draw(const Part& part, const Placement& placement = {});
  [[nodiscard]] Image finish() &&;

 private:
  struct Corner {
    glm::vec3 place;  ///< In texels from the top left, and metres towards the eye.
    glm::vec2 uv;
    glm::vec3 colour;
  };

  void fill(const std::array<Corner, 3>& corners, const Image& texture);

  float radius_m_, height_m_;
  Image image_;
  std::vector<float> nearest_m_;
};

}  // namespace hairpin::botany
