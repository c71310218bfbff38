#pragma once

#include <array>
#include <vector>

#include "gfx/model.h"

namespace hairpin::procgen::plants {

/// Bakes an impostor: rasterises plants orthographically from +z into a texture. The result
/// includes their ambient occlusion, but no sunlight.
class ImpostorBaker {
 public:
  /// The texture spans `radius_m` to each side of the origin, and from there up to `height_m`.
  ImpostorBaker(float radius_m, float height_m, int rows);

  /// The instance's heading is ignored.
  void draw(const gfx::Part& part, const gfx::Instance& instance = {});
  [[nodiscard]] gfx::Image finish() &&;

 private:
  struct Corner {
    /// x and y are in texels from the top left, and z in metres towards the viewer.
    glm::vec3 place;
    glm::vec2 uv;
    glm::vec3 colour;
  };

  void fill(const std::array<Corner, 3>& corners, const gfx::Image& texture);

  float radius_m_, height_m_;
  gfx::Image image_;
  std::vector<float> nearest_m_;
};

/// Fills the gaps inside an impostor's crown with darker foliage, and keeps its outline.
[[nodiscard]] gfx::Image fill_alpha_gaps(gfx::Image picture);

}  // namespace hairpin::procgen::plants
