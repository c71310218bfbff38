#include "scene/showroom/turntable.h"

#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include "core/math/floats.h"
#include "gfx/colour.h"
#include "view/race_view.h"

namespace hairpin::scene {

Turntable::Turntable() {
  struct Ring {
    float radius_m, height_m;
    glm::vec3 colour;
  };
  constexpr glm::vec3 steel{0.3F, 0.32F, 0.36F};
  constexpr glm::vec3 rim{1, 0.78F, 0.16F};
  const float edge_m = to_float(view::turntable_radius_m);
  const auto rings = std::to_array<Ring>({{0, 0, steel},
                                          {edge_m - 0.08F, 0, steel},
                                          {edge_m - 0.07F, 0, rim},
                                          {edge_m, 0, rim},
                                          {edge_m + 0.01F, -0.01F, steel * 0.4F},
                                          {edge_m + 0.05F, -0.8F, steel * 0.3F}});
  constexpr std::uint32_t sides = 64;
  gfx::Mesh mesh;
  for (const Ring& ring : rings) {
    for (std::uint32_t side = 0; side < sides; ++side) {
      const float angle_rad = 2 * std::numbers::pi_v<float> * side / sides;
      mesh.vertices.push_back(
          {.position = {ring.radius_m * std::sin(angle_rad), ring.height_m,
                        ring.radius_m * std::cos(angle_rad)},
           .colour = gfx::to_rgba(ring.colour * (ring.radius_m == 0 ? 0.2F : 1))});
    }
  }
  for (std::uint32_t inner = 0; inner + sides < mesh.vertices.size(); ++inner) {
    const std::uint32_t next = inner - inner % sides + (inner + 1) % sides;
    mesh.indices.insert(mesh.indices.end(),
                        {inner, inner + sides, next + sides, inner, next + sides, next});
  }
  disc_.mesh = std::make_shared<const gfx::Mesh>(std::move(mesh));
}

void Turntable::draw(const view::CarView& car, gfx::DrawList& list) const {
  list.add(gfx::RenderQueue::opaque, disc_,
           glm::translate(glm::mat4(1), car.to_world({0, -car.half_size_m.y, 0})));
}

}  // namespace hairpin::scene
