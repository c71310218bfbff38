#pragma once

#include <array>
#include <vector>

#include "gfx/model.h"
#include "procgen/vegetation/visuals/fidelity.h"

namespace hairpin::procgen::plants {

/// Bakes an impostor: rasterises plants orthographically from +z into a texture. The result
/// includes their ambient occlusion, but no sunlight. A fine one keeps that in a normal map
/// instead.
class ImpostorBaker {
 public:
  /// The texture spans `radius_m` to each side of the origin, and from there up to `height_m`.
  ImpostorBaker(float radius_m, float height_m, int rows, Fidelity fidelity = Fidelity::plain);

  /// The instance's heading is ignored.
  void draw(const gfx::Part& part, const gfx::Instance& instance = {});
  [[nodiscard]] gfx::Material finish() &&;

 private:
  struct Corner {
    /// x and y are in texels from the top left, and z in metres towards the viewer.
    glm::vec3 place;
    glm::vec2 uv;
    glm::vec3 colour;
    glm::vec4 relief;  ///< It is laid out as `Material::normal_map` is.
  };

  void fill(const std::array<Corner, 3>& corners, const gfx::Material& material, bool mirrored);

  float radius_m_, height_m_;
  gfx::Image image_, normal_map_;
  std::vector<float> nearest_m_;
};

[[nodiscard]] gfx::Material foliage_material(std::shared_ptr<const gfx::Image> texture);

/// Fills the gaps inside an impostor's crown with darker foliage, and keeps its outline.
[[nodiscard]] gfx::Image fill_alpha_gaps(gfx::Image picture);

}  // namespace hairpin::procgen::plants
