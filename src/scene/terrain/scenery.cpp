#include "scene/terrain/scenery.h"

#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>

namespace hairpin::scene {
namespace {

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
    : settings_(settings),
      cells_(visuals, settings),
      props_(settings, cells_.range_m()),
      cached_views_(settings) {
  for (const gfx::Model* model :
       {&visuals.surroundings().far_terrain, &visuals.surroundings().far_forest}) {
    for (const gfx::Part& part : *model)
      far_pieces_.push_back({&part, content::morphed_bounds(part)});
  }
}

void Scenery::draw(gfx::DrawList& list, Rgba baked_shadow, float cleared_m) {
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
    if (!occlusion_.hides(*cell.bounds)) props_.add(cell, frustum, list, cleared_m);
  }
  props_.flush(occlusion_, list);
  for (const ReadyCell& cell : in_view_) {
    if (!occlusion_.hides(*cell.bounds)) add_land(cell, baked_shadow, list);
  }
  add_far_terrain(frustum, list);
  cached_views_.fill(cells, far_pieces_, list);
}

void Scenery::add_far_terrain(const Frustum& frustum, gfx::DrawList& list) {
  list.terrain_morph = gfx::TerrainMorph::beyond(cells_.range_m());
  for (const auto& [part, bounds] : far_pieces_) {
    if (frustum.sees(bounds) && !occlusion_.hides(bounds))
      occlusion_.submit_visible(gfx::RenderQueue::distant, *part, {}, list);
  }
}

void Scenery::add_land(const ReadyCell& cell, Rgba baked_shadow, gfx::DrawList& list) {
  const gfx::RenderQueue if_opaque = cell.distance_m < settings_.shadow_ranges_m[0] * 1.3F
                                         ? gfx::RenderQueue::terrain
                                         : gfx::RenderQueue::distant;
  for (const gfx::Part& part : land_of(cell, list.environment))
    occlusion_.submit_visible(terrain_queue_for(part.material, if_opaque), part,
                              cell.visuals->origin, list);
  if (baked_shadow.a > 0 && !cell.visuals->shadows.empty())
    list.add(gfx::RenderQueue::decal, cell.visuals->shadows, {},
             std::array{gfx::Instance{.position = cell.visuals->origin, .tint = baked_shadow}});
}

}  // namespace hairpin::scene
