#include "scene/cars/lamp_mounting.h"

#include <cstddef>
#include <cstdint>
#include <limits>

namespace hairpin::scene {

glm::vec3 dent_under(const content::CarVisuals::Lamp& lamp, const content::CarVisuals& undamaged,
                     const content::CarVisuals& damaged) {
  const gfx::Model& before = lamp.piece ? undamaged.pieces[*lamp.piece].model : undamaged.shell;
  const gfx::Model& after = lamp.piece ? damaged.pieces[*lamp.piece].model : damaged.shell;
  float nearest_m = std::numeric_limits<float>::infinity();
  glm::vec3 moved{};
  for (std::size_t part = 0; part < before.size(); ++part) {
    // Panels may share the shell's vertices, so only those of its own triangles count.
    for (const std::uint32_t vertex : before[part].mesh->indices) {
      const glm::vec3 rest = before[part].mesh->vertices[vertex].position;
      const float distance_m = glm::distance(rest, lamp.position);
      if (distance_m >= nearest_m) continue;
      nearest_m = distance_m;
      moved = after[part].mesh->vertices[vertex].position - rest;
    }
  }
  return moved;
}

}  // namespace hairpin::scene
