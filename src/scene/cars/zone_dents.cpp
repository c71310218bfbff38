#include "scene/cars/zone_dents.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/math/floats.h"
#include "gfx/colour.h"

namespace hairpin::scene {
namespace {

/// Returns the sum of the normals of each vertex's faces, weighted by their areas.
std::vector<glm::vec3> summed_face_normals(const gfx::Mesh& mesh) {
  std::vector<glm::vec3> sums(mesh.vertices.size());
  for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
    const auto corner = [&](int which) {
      return mesh.vertices[mesh.indices[first + which]].position;
    };
    const glm::vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    for (int which = 0; which < 3; ++which) sums[mesh.indices[first + which]] += normal;
  }
  return sums;
}

glm::vec3 unit_or_zero(glm::vec3 vector) { return vector / (glm::length(vector) + 1e-12F); }

}  // namespace

ZoneDamage zone_damage_of(const content::HitLog& hits, glm::vec3 half_size_m) {
  // One hit of this strength, which is about 60 km/h, dents its zone fully.
  constexpr float full_strength = 170;
  constexpr int vertical_normal = 90;
  ZoneDamage damage{};
  for (const content::Hit& hit : hits) {
    const float amount = hit.strength / full_strength;
    if (std::abs(hit.normal[1]) > vertical_normal) {
      damage[index_of(hit.normal[1] < 0 ? content::DentZone::roof : content::DentZone::floor)] +=
          amount;
      continue;
    }
    const glm::vec2 place = glm::clamp(glm::vec2(hit.point[0], hit.point[2]) /
                                           to_float(content::Hit::point_units_per_m) /
                                           glm::vec2(half_size_m.x, half_size_m.z),
                                       -1.0F, 1.0F);
    for (std::size_t zone = 0; zone < content::dent_zone_places.size(); ++zone) {
      const auto [x, z] = content::dent_zone_places[zone];
      // The car is about twice as long as it is wide, so a hit spreads less far along it.
      const float away = glm::length((place - glm::vec2(x, z)) * glm::vec2(1, 1.5F));
      damage[zone] += amount * (1 - glm::smoothstep(0.5F, 1.5F, away));
    }
  }
  for (float& zone : damage) zone = std::min(zone, 1.0F);
  return damage;
}

gfx::Mesh dented_by_zone(const gfx::Mesh& undamaged, const ZoneDamage& damage) {
  gfx::Mesh mesh = undamaged;
  for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
    const gfx::ZoneDent& dent = undamaged.zone_dents[index];
    float amount = 0;
    for (std::size_t zone = 0; zone < damage.size(); ++zone) {
      if ((dent.zones >> zone & 1) != 0) amount = std::max(amount, damage[zone]);
    }
    gfx::Vertex& vertex = mesh.vertices[index];
    vertex.position += dent.offset_m * amount;
    const float scuffed = std::min(glm::length(dent.offset_m) * amount * 1.5F, 0.25F);
    vertex.colour =
        gfx::to_rgba(gfx::to_rgb(vertex.colour) * (1 - scuffed), vertex.colour.a / 255.0F);
  }
  // Each normal turns as its faces have turned, which keeps the smoothing of an untouched panel.
  const std::vector<glm::vec3> before = summed_face_normals(undamaged);
  const std::vector<glm::vec3> after = summed_face_normals(mesh);
  for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
    glm::vec3& normal = mesh.vertices[index].normal;
    if (after[index] != before[index])
      normal = unit_or_zero(normal + unit_or_zero(after[index]) - unit_or_zero(before[index]));
  }
  return mesh;
}

}  // namespace hairpin::scene
