#include "scene/props/visible_props.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <utility>

#include "gfx/colour.h"
#include "scene/culling/lens_clearance.h"

namespace hairpin::scene {
namespace {

/// To avoid popping, a prop grows out of the ground over this fraction of its range.
constexpr float grow_in_fraction = 0.15F;
/// The bands' distances assume this focal length, which is the usual camera's at 720 rows.
constexpr float reference_focal_px = 780;

bool is_plant(const content::Prop& prop) {
  const gfx::Material& material = prop.levels.back().model.front().material;
  return material.shading == gfx::Shading::foliage && material.blend == gfx::Blend::cut_out;
}

bool is_cleared_away(const content::Prop& prop, glm::vec3 foot, const gfx::DrawList& list,
                     float cleared_m) {
  return (cleared_m > 0 && glm::distance(foot, list.clearing.centre) < cleared_m) ||
         blocks_lens(list, foot, prop.radius_m);
}

/// How many of one prop's instances in one cell are drawn, and out to what distances.
struct DrawRanges {
  std::size_t count;
  float max_range_m;  ///< The range of the first instance.
  float range_ratio;  ///< Each instance's range is this fraction of the previous one's.
};

DrawRanges draw_ranges_of(const content::Prop& prop, std::size_t count,
                          const gfx::SceneSettings& settings, float cells_range_m) {
  constexpr float min_last_range = 0.8F;
  const content::Prop::Level& last = prop.levels.back();
  // Ground cover exists only in near cells, so its range ends where they do.
  const float max_range_m =
      prop.is_ground_cover()
          ? std::min(last.range_m * settings.prop_lod_scale, settings.near_m)
          : std::min(last.range_m * std::max(settings.prop_lod_scale, min_last_range),
                     cells_range_m);
  // The instances are shuffled, so giving each a shorter range than the last thins a forest evenly.
  const float min_range_fraction =
      last.billboard && is_plant(prop) ? std::min(settings.full_forest_m / max_range_m, 1.0F) : 1;
  return {static_cast<std::size_t>(
              std::lround(count * (prop.is_ground_cover() ? settings.ground_cover_fraction : 1))),
          max_range_m, std::pow(min_range_fraction, 1.0F / count)};
}

/// Returns whether any of an instance is visible. Occlusion culling also clips the hidden lower
/// part of a billboard, at one of the rows of its outline.
bool occlusion_test(OcclusionBuffer& occlusion, const content::Prop& prop,
                    const content::Prop::Level& level, gfx::Instance& instance) {
  if (!level.mask) {
    const auto [middle, radius_m] = prop.bounding_sphere(instance);
    return !occlusion.hides(content::CellBounds{middle - radius_m, middle + radius_m});
  }

  const auto lowest_visible_m = occlusion.add_billboard(*level.mask, instance);
  if (!lowest_visible_m) return false;
  const std::vector<gfx::Vertex>& outline = level.model.front().mesh->vertices;
  const auto row = std::ranges::find_if(
      outline, [&](const gfx::Vertex& end) { return end.position.y <= *lowest_visible_m; });
  if (row != outline.end()) instance.clip_below_m = row->position.y;
  return true;
}

}  // namespace

VisibleProps::VisibleProps(const gfx::SceneSettings& settings, float cells_range_m)
    : settings_(settings), cells_range_m_(cells_range_m) {}

void VisibleProps::add(const ReadyCell& cell, const Frustum& frustum, const gfx::DrawList& list,
                       float cleared_m) {
  const gfx::Camera& camera = list.camera;
  const float darkness = list.environment.darkness;
  const glm::vec3 level_ahead = camera.forward() * glm::vec3(1, 0, 1);
  for (const auto& [prop, instances] : cell.visuals->props) {
    const DrawRanges drawn = draw_ranges_of(*prop, instances.size(), settings_, cells_range_m_);
    const float nearest_m =
        is_plant(*prop) && !prop->is_ground_cover() ? camera.foliage_clearance_m : 0;
    float next_range_m = drawn.max_range_m;
    for (gfx::Instance instance : std::span(instances).first(drawn.count)) {
      const float range_m = std::exchange(next_range_m, next_range_m * drawn.range_ratio);
      if (cell.distance_m > range_m) break;
      instance.position += cell.visuals->origin;
      const float distance_m = glm::distance(instance.position, camera.position);
      const auto [middle, radius_m] = prop->bounding_sphere(instance);
      if (distance_m > range_m || distance_m < nearest_m || !frustum.sees(middle, radius_m))
        continue;
      if (is_cleared_away(*prop, instance.position, list, cleared_m)) continue;
      instance.scale.y *= std::min((1 - distance_m / range_m) / grow_in_fraction, 1.0F);
      if (prop->night_lights && darkness > 0) {
        gfx::Instance lit = instance;
        lit.tint.a = gfx::to_byte(2 * darkness);
        night_lights_.add(*prop->night_lights, lit);
      }
      const auto level = std::find_if(prop->levels.begin(), prop->levels.end() - 1,
                                      [&](const content::Prop::Level& near) {
                                        return distance_m < near.range_m * settings_.prop_lod_scale;
                                      });
      if (settings_.occlusion_culling) {
        sorted_.push_back({prop.get(), &*level, instance,
                           glm::dot(instance.position - camera.position, level_ahead)});
      } else {
        add_dissolving(*prop, level, instance, distance_m);
      }
    }
  }
}

void VisibleProps::add_dissolving(const content::Prop& prop, LevelIterator level,
                                  gfx::Instance instance, float distance_m) {
  constexpr float dissolve_fraction = 0.16F;
  const float left = 1 - distance_m / (level->range_m * settings_.prop_lod_scale);
  if (settings_.fine_plants && level + 1 != prop.levels.end() && left < dissolve_fraction) {
    // The next level is whole before this one starts to go, so the crown never thins.
    const auto missing = [](float fraction) {
      return static_cast<std::uint8_t>(255 * std::clamp(2 * fraction - 1, 0.0F, 1.0F));
    };
    instance.dissolve = missing(left / dissolve_fraction);
    bands_.front().add(level[1], instance);
    instance.dissolve = missing(1 - left / dissolve_fraction);
  }
  bands_.front().add(*level, instance);
}

std::size_t VisibleProps::band_for(float distance_m, float scale) {
  if (distance_m < band_ends_m.front()) return 0;
  // A larger instance has larger texels, as if it were nearer.
  const auto is_beyond = [&](float end_m) { return distance_m > end_m * scale; };
  return std::max<std::size_t>(std::ranges::count_if(band_ends_m, is_beyond), 1);
}

void VisibleProps::flush(OcclusionBuffer& occlusion, gfx::DrawList& list) {
  const float focal_px = list.viewport.height / (2 * std::tan(list.camera.vertical_fov_rad / 2));
  const float zoom = focal_px / reference_focal_px;
  std::ranges::stable_sort(sorted_, {}, &SortedProp::depth_m);
  for (auto& [prop, level, instance, depth_m] : sorted_) {
    const float distance_m = glm::distance(instance.position, list.camera.position);
    const auto band = band_for(distance_m / zoom, std::abs(instance.scale.x));
    if (band > 0 && level->billboard && prop->dense_impostor) level = &*prop->dense_impostor;
    if (occlusion_test(occlusion, *prop, *level, instance)) bands_[band].add(*level, instance);
  }
  sorted_.clear();

  night_lights_.flush(gfx::RenderQueue::transparent, list);
  bands_.front().flush(gfx::RenderQueue::opaque, list);
  for (std::size_t band = 1; band < bands_.size(); ++band) {
    const float middle_m = band_ends_m[band - 1] * std::numbers::sqrt2_v<float>;
    bands_[band].flush(gfx::RenderQueue::opaque, list, reference_focal_px / middle_m);
  }
}

}  // namespace hairpin::scene
