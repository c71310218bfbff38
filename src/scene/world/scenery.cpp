#include "scene/world/scenery.h"

#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>

#include "scene/world/sun_view.h"

namespace hairpin {
namespace {

constexpr float least_sun_for_shadows = 0.12F;
constexpr float high_sun_sine = 0.75F;

Pass land_pass_for(const Material& material, Pass if_opaque) {
  if (material.decal) return Pass::decals;
  return material.blend < Blend::alpha ? if_opaque : Pass::blended;
}

/// Headlights, a wet road's sheen and fog are worked out at the vertices, and need all that are
/// near.
const Model& land_of(const ReadyCell& cell, const Lighting& light) {
  constexpr float near_m = 60, thick_fog_per_m = 0.003F;
  const bool varies = light.darkness > 0 || light.wetness > 0 || light.fog_per_m > thick_fog_per_m;
  return varies && cell.distance_m < near_m ? cell.look->land : *cell.thin_land;
}

}  // namespace

Scenery::Scenery(const StageLook& look, Quality quality)
    : quality_(quality), cells_(look, quality), props_(quality, cells_.reach_m()) {
  for (const Model* model : {&look.surroundings().far_land, &look.surroundings().far_woods}) {
    for (const Part& part : *model) far_pieces_.push_back({&part, risen_bounds(part)});
  }
}

void Scenery::draw(DrawList& list) {
  const Frustum frustum(list.camera, list.viewport);
  const std::span<const ReadyCell> cells = cells_.around(list.camera.position);
  in_view_.clear();
  std::ranges::copy_if(cells, std::back_inserter(in_view_),
                       [&](const ReadyCell& cell) { return frustum.sees(*cell.bounds); });

  // A graphics card finds what is hidden sooner than the cover can.
  if (quality_ == Quality::low) cover_.look_from(list.camera, list.viewport);
  // It hides more after each of these, so each asks it anew.
  for (const ReadyCell& cell : in_view_) {
    if (!cover_.hides(*cell.bounds))
      cover_.lay_ground(land_of(cell, list.lighting), cell.look->origin);
  }
  for (const ReadyCell& cell : in_view_) {
    if (!cover_.hides(*cell.bounds)) props_.add(cell, frustum, list.camera);
  }
  props_.flush(cover_, list);
  for (const ReadyCell& cell : in_view_) {
    if (!cover_.hides(*cell.bounds)) add_land(cell, list);
  }
  add_far_land(frustum, list);

  if (!list.sun_view.fresh) return;
  for (const ReadyCell& cell : cells) add_casters(cell, list);
  const QualitySettings settings = settings_of(quality_);
  const float texels_per_m = settings.shadow_texels / (2 * settings.shadow_reach_m);
  casters_.flush(Pass::shadow, list, quality_ == Quality::low ? texels_per_m : 0);
}

void Scenery::add_far_land(const Frustum& frustum, DrawList& list) {
  list.rising = Rising::beyond(cells_.reach_m());
  for (const auto& [part, bounds] : far_pieces_) {
    if (frustum.sees(bounds) && !cover_.hides(bounds))
      cover_.add_seen(Pass::far_land, *part, {}, list);
  }
}

void Scenery::add_land(const ReadyCell& cell, DrawList& list) {
  const Pass if_opaque =
      cell.distance_m < settings_of(quality_).shadow_reach_m * 1.3F ? Pass::land : Pass::far_land;
  for (const Part& part : land_of(cell, list.lighting))
    cover_.add_seen(land_pass_for(part.material, if_opaque), part, cell.look->origin, list);
  if (list.lighting.sun.g <= least_sun_for_shadows) return;
  for (const Part& part : cell.look->shadows)
    cover_.add_seen(Pass::decals, part, cell.look->origin, list);
}

void Scenery::add_casters(const ReadyCell& cell, DrawList& list) {
  const SunView& sun = list.sun_view;
  if (!can_shade(sun, cell.bounds->middle(),
                 glm::distance(cell.bounds->low, cell.bounds->high) / 2))
    return;
  for (const Part& part : cell.look->land) {
    const bool stands =
        part.material.shading == Shading::matte || part.material.shading == Shading::foliage;
    if (stands) list.add(Pass::shadow, part, glm::translate(glm::mat4(1), cell.look->origin));
  }
  // A billboard is a tree's outline from the side, which is all that a low sun sees.
  const bool outlines_serve = quality_ == Quality::low;
  const bool sees_crowns = sun.towards_sun.y > high_sun_sine;
  for (const auto& [prop, placements] : cell.look->props) {
    if (prop->is_tuft() && (quality_ != Quality::high || cell.distance_m > 0)) continue;
    for (Placement placement : placements) {
      placement.position += cell.look->origin;
      const auto [middle, radius_m] = prop->sphere_at(placement);
      if (!can_shade(sun, middle, radius_m)) continue;
      casters_.add(outlines_serve ? prop->levels.back() : prop->levels.front(), placement);
      if (outlines_serve && sees_crowns && prop->crown) casters_.add(*prop->crown, placement);
    }
  }
}

}  // namespace hairpin
