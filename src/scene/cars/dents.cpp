#include "scene/cars/dents.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "scene/cars/hit_place.h"
#include "scene/cars/zone_dents.h"

namespace hairpin::scene {
namespace {

/// A triangle wave from -1 to 1. Its corners become the sharp folds of buckled sheet metal.
float fold(float place) { return 4 * std::abs(glm::fract(place) - 0.5F) - 1; }

/// Returns how a panel buckles, in ridges that lie across the push. It depends only on the point,
/// so meshes that meet stay joined.
glm::vec3 buckle_at(glm::vec3 point, const HitPlace& hit, float from_contact_m) {
  constexpr float fold_m = 0.36F;
  const float kinks =
      fold(glm::dot(point, {1.3F, 2.1F, 0.9F})) + 0.7F * fold(glm::dot(point, {-2.3F, 1.4F, 1.7F}));
  const glm::vec3 outwards =
      point - hit.normal * glm::dot(point, hit.normal) + glm::vec3(0, 0.3F, 0);
  return outwards / (glm::length(outwards) + 0.1F) *
             (0.45F + fold(from_contact_m / fold_m + 0.25F * kinks)) +
         hit.normal * 0.6F * kinks;
}

glm::vec3 flat_dent(glm::vec3 point, const HitPlace& hit, bool buckles) {
  const float crushed_m = 0.35F * hit.strength;
  const float reach_m = 0.15F + 0.95F * hit.strength;
  const float behind_m = std::max(hit.behind_m(point), 0.0F);
  if (behind_m >= reach_m) return {};
  const float nearness = 1 - glm::smoothstep(0.6F, 1.2F + 0.8F * hit.strength, hit.aside_m(point));
  const glm::vec3 push = hit.normal * crushed_m * (1 - behind_m / reach_m);
  if (!buckles) return push * nearness;
  const float buckling = 1 - glm::smoothstep(0.4F * reach_m, reach_m, behind_m);
  return (push + buckle_at(point, hit, behind_m) * 0.032F * std::sqrt(hit.strength) * buckling) *
         nearness;
}

glm::vec3 round_dent(glm::vec3 point, const HitPlace& hit, bool buckles) {
  const float depth_m = 0.5F * hit.strength;
  const float from_axis_m = hit.aside_m(point);
  const float nearness = 1 - from_axis_m / (hit.radius_m + 1.6F * depth_m);
  if (nearness <= 0) return {};
  if (!buckles) return hit.normal * depth_m * nearness;
  return hit.normal * depth_m * nearness + buckle_at(point, hit, from_axis_m) * 0.04F *
                                               std::sqrt(hit.strength) *
                                               std::min(3 * nearness, 1.0F);
}

glm::vec3 pushed(glm::vec3 rest, std::span<const HitPlace> hits, glm::vec3 half_size_m,
                 bool buckles) {
  glm::vec3 push{};
  for (const HitPlace& hit : hits)
    push += hit.is_round ? round_dent(rest, hit, buckles) : flat_dent(rest, hit, buckles);
  if (push == glm::vec3(0)) return rest;
  // The limit is approached gradually, so that the folds survive in a panel that has reached it.
  const glm::vec3 limits_m = dent_limits_m(rest, half_size_m);
  return rest + push / glm::sqrt(1.0F + push * push / (limits_m * limits_m));
}

}  // namespace

glm::vec3 dent_limits_m(glm::vec3 point, glm::vec3 half_size_m) {
  const glm::vec3 place = glm::abs(point) / half_size_m;
  const float at_end = glm::smoothstep(0.6F, 1.0F, place.z);
  return {0.03F + 0.11F * place.x, 0.06F + 0.05F * at_end, 0.03F + 0.37F * at_end};
}

gfx::Mesh dented(const gfx::Mesh& undamaged, const content::HitLog& hits, glm::vec3 half_size_m) {
  constexpr float probe_m = 0.02F;
  if (!undamaged.zone_dents.empty())
    return dented_by_zone(undamaged, zone_damage_of(hits, half_size_m));
  const std::vector<HitPlace> places = HitPlace::all_of(hits, half_size_m);
  // Any other mesh gets sharper folds from `creased`.
  const bool buckles = !undamaged.dent_limits_m.empty();
  gfx::Mesh mesh = undamaged;
  const auto held = [&](const gfx::Vertex& vertex, glm::vec3 rest, glm::vec3 moved) {
    if (undamaged.dent_limits_m.empty()) return moved;
    const glm::vec3 limit_m = undamaged.dent_limits_m[&vertex - mesh.vertices.data()];
    return rest + glm::clamp(moved - rest, glm::min(limit_m, 0.0F), glm::max(limit_m, 0.0F));
  };
  for (gfx::Vertex& vertex : mesh.vertices) {
    const glm::vec3 rest = vertex.position, rest_normal = vertex.normal;
    const glm::vec3 moved = pushed(rest, places, half_size_m, buckles);
    vertex.position = held(vertex, rest, moved);
    if (vertex.position == rest) continue;
    // The new normal comes from finite differences: two nearby points are displaced too.
    const glm::vec3 across =
        glm::normalize(glm::cross(vertex.normal, {0.3F, 0.8F, 0.52F})) * probe_m;
    const glm::vec3 normal = glm::cross(
        pushed(rest + across, places, half_size_m, buckles) - moved,
        pushed(rest + glm::cross(vertex.normal, across), places, half_size_m, buckles) - moved);
    vertex.normal = glm::normalize(normal + vertex.normal * 1e-5F);
    // The valleys of the folds are in shadow.
    const float bent = 1 - std::max(glm::dot(vertex.normal, rest_normal), 0.0F);
    vertex.sky =
        static_cast<std::uint8_t>(vertex.sky * (1 - 0.5F * std::sqrt(std::max(bent, 0.0F))));
  }
  return mesh;
}

}  // namespace hairpin::scene
