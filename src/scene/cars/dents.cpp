#include "scene/cars/dents.h"

#include <algorithm>

#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "scene/cars/zone_dents.h"

namespace hairpin::scene {
namespace {

glm::vec3 unpacked(const content::Hit::PackedVector& triple, float units) {
  return glm::vec3(triple[0], triple[1], triple[2]) / units;
}

/// Returns crumple noise from -1 to 1. It depends only on the point, so meshes that meet stay
/// joined.
glm::vec3 crumple_at(glm::vec3 point) {
  const glm::vec2 place = glm::vec2(point.x + 0.8F * point.y, point.z + 1.1F * point.y) / 11.0F;
  return {tiling_noise(101, place, {44, 44}), tiling_noise(102, place, {44, 44}),
          tiling_noise(103, place, {44, 44})};
}

glm::vec3 flat_dent(glm::vec3 point, glm::vec3 contact, glm::vec3 normal, float strength) {
  const float crushed_m = 0.35F * strength;
  const float buckled_m = 0.6F * strength;
  const float behind_m = std::max(glm::dot(point - contact, normal), 0.0F);
  const float aside_m = glm::length(point - contact - normal * glm::dot(point - contact, normal));
  const float nearness = 1 - glm::smoothstep(1.0F, 2.0F, aside_m);
  const float buckling = 1 - glm::smoothstep(crushed_m, crushed_m + buckled_m, behind_m);
  const float pushed_m = crushed_m * std::max(1 - behind_m / (crushed_m + buckled_m), 0.0F);
  return (normal * pushed_m + crumple_at(point) * 0.08F * strength * buckling) * nearness;
}

glm::vec3 round_dent(glm::vec3 point, glm::vec3 contact, glm::vec3 normal, glm::vec3 axis,
                     float radius_m, float strength) {
  const float depth_m = 0.5F * strength;
  const float from_axis_m = glm::length(point - contact - axis * glm::dot(point - contact, axis));
  const float nearness = 1 - glm::smoothstep(0.0F, radius_m + 1.6F * depth_m, from_axis_m);
  return normal * depth_m * nearness +
         crumple_at(point) * 0.08F * strength * std::min(2 * nearness, 1.0F);
}

glm::vec3 pushed(glm::vec3 rest, const content::HitLog& hits, glm::vec3 half_size_m) {
  glm::vec3 push{};
  for (const content::Hit& hit : hits) {
    const float strength = hit.strength / 255.0F;
    const glm::vec3 normal = unpacked(hit.normal, 127);
    // The bodywork lies a little inside the box that was hit.
    const glm::vec3 contact =
        glm::clamp(unpacked(hit.point, to_float(content::Hit::point_units_per_m)), -half_size_m,
                   half_size_m) +
        normal * 0.12F;
    const float radius_m = std::max(hit.radius / to_float(content::Hit::radius_units_per_m), 0.25F);
    push += hit.shape == content::Hit::Shape::flat
                ? flat_dent(rest, contact, normal, strength)
                : round_dent(rest, contact, normal, unpacked(hit.up, 127), radius_m, strength);
  }
  const glm::vec3 limits_m = dent_limits_m(rest, half_size_m);
  return rest + glm::clamp(push, -limits_m, limits_m);
}

}  // namespace

glm::vec3 dent_limits_m(glm::vec3 point, glm::vec3 half_size_m) {
  const glm::vec3 place = glm::abs(point) / half_size_m;
  const float at_end = glm::smoothstep(0.6F, 1.0F, place.z);
  return {0.03F + 0.11F * place.x, 0.06F + 0.05F * at_end, 0.03F + 0.27F * at_end};
}

gfx::Mesh dented(const gfx::Mesh& undamaged, const content::HitLog& hits, glm::vec3 half_size_m) {
  constexpr float probe_m = 0.04F;
  if (!undamaged.zone_dents.empty())
    return dented_by_zone(undamaged, zone_damage_of(hits, half_size_m));
  gfx::Mesh mesh = undamaged;
  const auto held = [&](const gfx::Vertex& vertex, glm::vec3 rest, glm::vec3 moved) {
    if (undamaged.dent_limits_m.empty()) return moved;
    const glm::vec3 limit_m = undamaged.dent_limits_m[&vertex - mesh.vertices.data()];
    return rest + glm::clamp(moved - rest, glm::min(limit_m, 0.0F), glm::max(limit_m, 0.0F));
  };
  for (gfx::Vertex& vertex : mesh.vertices) {
    const glm::vec3 rest = vertex.position;
    const glm::vec3 moved = pushed(rest, hits, half_size_m);
    vertex.position = held(vertex, rest, moved);
    if (vertex.position == rest) continue;
    // The new normal comes from finite differences: two nearby points are displaced too.
    const glm::vec3 across =
        glm::normalize(glm::cross(vertex.normal, {0.3F, 0.8F, 0.52F})) * probe_m;
    const glm::vec3 normal =
        glm::cross(pushed(rest + across, hits, half_size_m) - moved,
                   pushed(rest + glm::cross(vertex.normal, across), hits, half_size_m) - moved);
    vertex.normal = glm::normalize(normal + vertex.normal * 1e-5F);
    const float scuffed = std::min(glm::distance(rest, vertex.position) * 2, 0.4F);
    vertex.colour =
        gfx::to_rgba(gfx::to_rgb(vertex.colour) * (1 - scuffed * (0.6F + crumple_at(rest).x)),
                     vertex.colour.a / 255.0F);
  }
  return mesh;
}

}  // namespace hairpin::scene
