#include "scene/terrain/scenery.h"

#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>

#include "scene/cameras/shadow_camera.h"

namespace hairpin::scene {
namespace {

constexpr float high_sun_sine = 0.75F;

gfx::RenderQueue terrain_queue_for(const gfx::Material& material, gfx::RenderQueue if_opaque) {
  if (material.decal) return gfx::RenderQueue::decal;
  return material.blend < gfx::Blend::alpha ? if_opaque : gfx::RenderQueue::transparent;
}

/// Headlights, a wet road's sheen and fog may be computed per vertex, so near cells then keep all
/// their vertices.
const gfx::Model& land_of(const ReadyCell& cell, const gfx::Environment& environment) {
  constexpr float near_m = 60, thick_fog_per_m = 0.003F;
  const bool varies = environment.darkness > 0 || environment.wetness > 0 ||
                      environment.fog_per_m > thick_fog_per_m;
  return varies && cell.distance_m < near_m ? cell.visuals->land : *cell.simplified_land;
}

}  // namespace

Scenery::Scenery(const content::StageVisuals& visuals, const gfx::SceneSettings& settings)
    : settings_(settings), cells_(visuals, settings), props_(settings, cells_.range_m()) {
  for (const gfx::Model* model :
       {&visuals.surroundings().far_terrain, &visuals.surroundings().far_forest}) {
    for (const gfx::Part& part : *model)
      far_pieces_.push_back({&part, content::morphed_bounds(part)});
  }
}

void Scenery::draw(gfx::DrawList& list, Rgba baked_shadow) {
  const Frustum frustum(list.camera, list.viewport);
  const std::span<const ReadyCell> cells = cells_.around(list.camera.position);
  in_view_.clear();
  std::ranges::copy_if(cells, std::back_inserter(in_view_),
                       [&](const ReadyCell& cell) { return frustum.sees(*cell.bounds); });

  // If the buffer is never begun, it hides nothing.
  if (settings_.occlusion_culling) occlusion_.begin(list.camera, list.viewport);
  // Each of these loops adds occluders, so the next one tests the cells again.
  for (const ReadyCell& cell : in_view_) {
    if (!occlusion_.hides(*cell.bounds))
      occlusion_.add_terrain(land_of(cell, list.environment), cell.visuals->origin);
  }
  for (const ReadyCell& cell : in_view_) {
    if (!occlusion_.hides(*cell.bounds)) props_.add(cell, frustum, list.camera);
  }
  props_.flush(occlusion_, list);
  for (const ReadyCell& cell : in_view_) {
    if (!occlusion_.hides(*cell.bounds)) add_land(cell, baked_shadow, list);
  }
  add_far_terrain(frustum, list);

  if (!list.shadow_view.dirty) return;
  for (const ReadyCell& cell : cells) add_casters(cell, list);
  const float texels_per_m = settings_.shadow_map_texels / (2 * settings_.shadow_range_m);
  casters_.flush(gfx::RenderQueue::shadow_caster, list,
                 settings_.impostor_shadows ? texels_per_m : 0);
}

void Scenery::add_far_terrain(const Frustum& frustum, gfx::DrawList& list) {
  list.terrain_morph = gfx::TerrainMorph::beyond(cells_.range_m());
  for (const auto& [part, bounds] : far_pieces_) {
    if (frustum.sees(bounds) && !occlusion_.hides(bounds))
      occlusion_.submit_visible(gfx::RenderQueue::distant, *part, {}, list);
  }
}

void Scenery::add_land(const ReadyCell& cell, Rgba baked_shadow, gfx::DrawList& list) {
  const gfx::RenderQueue if_opaque = cell.distance_m < settings_.shadow_range_m * 1.3F
                                         ? gfx::RenderQueue::terrain
                                         : gfx::RenderQueue::distant;
  for (const gfx::Part& part : land_of(cell, list.environment))
    occlusion_.submit_visible(terrain_queue_for(part.material, if_opaque), part,
                              cell.visuals->origin, list);
  if (baked_shadow.a > 0 && !cell.visuals->shadows.empty())
    list.add(gfx::RenderQueue::decal, cell.visuals->shadows, {},
             std::array{gfx::Instance{.position = cell.visuals->origin, .tint = baked_shadow}});
}

void Scenery::add_casters(const ReadyCell& cell, gfx::DrawList& list) {
  const gfx::ShadowView& sun = list.shadow_view;
  if (!may_cast_shadow(sun, cell.bounds->middle(),
                       glm::distance(cell.bounds->low, cell.bounds->high) / 2))
    return;
  for (const gfx::Part& part : cell.visuals->land) {
    const bool stands = part.material.shading == gfx::Shading::matte ||
                        part.material.shading == gfx::Shading::foliage;
    if (stands)
      list.add(gfx::RenderQueue::shadow_caster, part,
               glm::translate(glm::mat4(1), cell.visuals->origin));
  }
  // A billboard is a tree's outline from the side, which is enough under a low sun.
  const bool use_impostors = settings_.impostor_shadows;
  const bool sees_crowns = sun.towards_sun.y > high_sun_sine;
  for (const auto& [prop, instances] : cell.visuals->props) {
    if (prop->is_ground_cover() && (!settings_.ground_cover_shadows || cell.distance_m > 0))
      continue;
    for (gfx::Instance instance : instances) {
      instance.position += cell.visuals->origin;
      const auto [middle, radius_m] = prop->bounding_sphere(instance);
      if (!may_cast_shadow(sun, middle, radius_m)) continue;
      casters_.add(use_impostors ? prop->levels.back() : prop->levels.front(), instance);
      if (use_impostors && sees_crowns && prop->crown) casters_.add(*prop->crown, instance);
    }
  }
}

}  // namespace hairpin::scene
