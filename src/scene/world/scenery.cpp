#include "scene/world/scenery.h"

#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>

#include "scene/world/sun_view.h"

namespace hairpin {
namespace {

constexpr float tuft_height_m = 1.4F;
constexpr float least_sun_for_shadows = 0.12F;
/// A prop grows out of the ground over this share of its reach, instead of popping in.
constexpr float growing_share = 0.15F;

bool is_tuft(const Prop& prop) {
  return prop.height_m < tuft_height_m &&
         prop.levels.front().model.front().material.blend == Blend::cut_out;
}

bool is_plant(const Prop& prop) {
  const Material& material = prop.levels.back().model.front().material;
  return material.shading == Shading::foliage && material.blend == Blend::cut_out;
}

Pass land_pass_for(const Material& material, Pass if_opaque) {
  if (material.blend < Blend::alpha) return if_opaque;
  // Clear water must come before the ghosts and the glass that are seen over it.
  return material.shading == Shading::water ? Pass::decals : Pass::blended;
}

/// A sphere round one copy.
std::pair<glm::vec3, float> sphere_of(const Prop& prop, const Placement& placement) {
  const float half_height_m = prop.height_m * placement.scale.y / 2;
  return {placement.position + glm::vec3(0, half_height_m, 0),
          half_height_m + prop.radius_m * std::abs(placement.scale.x)};
}

}  // namespace

Scenery::Scenery(const StageLook& look, Quality quality)
    : look_(look), quality_(quality), cells_(look, quality) {
  for (const Part& part : look.surroundings().far_land)
    far_bounds_.push_back(CellBounds().include(*part.mesh));
}

void Scenery::draw(DrawList& list) {
  const Frustum frustum(list.camera, list.viewport);
  const std::span<const ReadyCell> cells = cells_.around(list.camera.position);
  for (const ReadyCell& cell : cells) {
    if (!frustum.sees(*cell.bounds)) continue;
    const Pass land =
        cell.distance_m < settings_of(quality_).shadow_reach_m * 1.3F ? Pass::land : Pass::far_land;
    for (const Part& part : cell.look->land)
      list.add(land_pass_for(part.material, land), part,
               glm::translate(glm::mat4(1), cell.look->origin));
    for (const Part& part : cell.look->shadows) {
      if (list.lighting.sun.g > least_sun_for_shadows)
        list.add(Pass::decals, part, glm::translate(glm::mat4(1), cell.look->origin));
    }
    add_props(cell, frustum, list.camera);
  }
  for (std::size_t band = 0; band < bands_.size(); ++band)
    bands_[band].flush(Pass::solid, list, band > 0 ? Facing::distant_camera : Facing::camera);

  draw_far_land(list);

  if (!list.sun_view.fresh) return;
  for (const ReadyCell& cell : cells) add_casters(cell, list);
  casters_.flush(Pass::shadow, list,
                 quality_ == Quality::low ? Facing::distant_camera : Facing::camera);
}

void Scenery::draw_far_land(DrawList& list) const {
  const Frustum frustum(list.camera, list.viewport);
  const Model& far_land = look_.surroundings().far_land;
  for (std::size_t piece = 0; piece < far_land.size(); ++piece) {
    if (frustum.sees(far_bounds_[piece])) list.add(Pass::far_land, far_land[piece], glm::mat4(1));
  }
}

void Scenery::add_props(const ReadyCell& cell, const Frustum& frustum, const Camera& camera) {
  constexpr float usual_lens_rad = 0.8F;
  const float zoom = std::max(usual_lens_rad / camera.vertical_view_rad, 1.0F);
  const QualitySettings settings = settings_of(quality_);
  for (const auto& [prop, placements] : cell.look->props) {
    // Small things go when the cells that hold them do.
    const float cells_reach_m = is_tuft(*prop) ? settings.near_m : cells_.reach_m();
    const float last_reach_m =
        prop->levels.back().reach_m *
        (is_tuft(*prop) ? settings.prop_reach : std::max(settings.prop_reach, 0.8F));
    const float furthest_m = std::min(last_reach_m, cells_reach_m);
    // The copies are in no order, so ending each one sooner than the last thins a wood evenly.
    const bool thins = prop->levels.back().billboard && is_plant(*prop);
    const float shortening =
        thins ? std::pow(std::min(settings.thinning_m / furthest_m, 1.0F), 1.0F / placements.size())
              : 1;
    const float share = is_tuft(*prop) ? settings.tuft_share : 1;
    const float nearest_m = is_plant(*prop) && !is_tuft(*prop) ? camera.clearing_m : 0;
    float next_reach_m = furthest_m;
    for (Placement placement :
         std::span(placements).first(std::lround(placements.size() * share))) {
      const float reach_m = std::exchange(next_reach_m, next_reach_m * shortening);
      if (cell.distance_m > reach_m) break;
      placement.position += cell.look->origin;
      const float distance_m = glm::distance(placement.position, camera.position);
      const auto [middle, radius_m] = sphere_of(*prop, placement);
      if (distance_m > reach_m || distance_m < nearest_m || !frustum.sees(middle, radius_m))
        continue;
      placement.scale.y *= std::min((1 - distance_m / reach_m) / growing_share, 1.0F);
      const auto level = std::find_if(
          prop->levels.begin(), prop->levels.end() - 1,
          [&](const Prop::Level& near) { return distance_m < near.reach_m * settings.prop_reach; });
      const auto band =
          quality_ == Quality::low
              ? std::ranges::lower_bound(band_ends_m, distance_m / zoom) - band_ends_m.begin()
              : 0;
      bands_[band].add(*level, placement);
    }
  }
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
  const bool outlines_serve = quality_ == Quality::low && sun.towards_sun.y < 0.75F;
  for (const auto& [prop, placements] : cell.look->props) {
    if (is_tuft(*prop) && (quality_ != Quality::high || cell.distance_m > 0)) continue;
    for (Placement placement : placements) {
      placement.position += cell.look->origin;
      const auto [middle, radius_m] = sphere_of(*prop, placement);
      if (can_shade(sun, middle, radius_m))
        casters_.add(outlines_serve ? prop->levels.back() : prop->levels.front(), placement);
    }
  }
}

}  // namespace hairpin
