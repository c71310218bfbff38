#include "scene/world/props_in_view.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <utility>

namespace hairpin {
namespace {

/// A prop grows out of the ground over this share of its reach, instead of popping in.
constexpr float growing_share = 0.15F;
/// The bands' ends are for a picture of 720 rows through the usual lens.
constexpr float usual_pixels_per_slope = 780;

bool is_plant(const Prop& prop) {
  const Material& material = prop.levels.back().model.front().material;
  return material.shading == Shading::foliage && material.blend == Blend::cut_out;
}

/// How much is drawn of one prop's copies in one cell.
struct Showing {
  std::size_t count;
  float furthest_m;  ///< The reach of the first.
  float shortening;  ///< Each reaches this share as far as the one before it.
};

Showing showing_of(const Prop& prop, std::size_t copies, const QualitySettings& settings,
                   float cells_reach_m) {
  constexpr float least_last_reach = 0.8F;
  const Prop::Level& last = prop.levels.back();
  // Small things go when the cells that hold them do.
  const float furthest_m =
      prop.is_tuft()
          ? std::min(last.reach_m * settings.prop_reach, settings.near_m)
          : std::min(last.reach_m * std::max(settings.prop_reach, least_last_reach), cells_reach_m);
  // The copies are in no order, so ending each one sooner than the last thins a wood evenly.
  const float shortest_share =
      last.billboard && is_plant(prop) ? std::min(settings.thinning_m / furthest_m, 1.0F) : 1;
  return {
      static_cast<std::size_t>(std::lround(copies * (prop.is_tuft() ? settings.tuft_share : 1))),
      furthest_m, std::pow(shortest_share, 1.0F / copies)};
}

/// Whether any of a copy shows through the cover. If so, a billboard is cut down to the rungs that
/// do.
bool shows_through(Cover& cover, const Prop& prop, const Prop::Level& level, bool distant,
                   Placement& placement) {
  if (!level.silhouette) {
    const auto [middle, radius_m] = prop.sphere_at(placement);
    return !cover.hides(CellBounds{middle - radius_m, middle + radius_m});
  }
  const bool thick = distant && level.thick_silhouette;
  const auto lowest_seen_m =
      cover.lay(thick ? *level.thick_silhouette : *level.silhouette, placement);
  if (!lowest_seen_m) return false;
  const std::vector<Vertex>& ladder = level.model.front().mesh->vertices;
  const auto rung = std::ranges::find_if(
      ladder, [&](const Vertex& end) { return end.position.y <= *lowest_seen_m; });
  if (rung != ladder.end()) placement.hidden_below_m = rung->position.y;
  return true;
}

}  // namespace

PropsInView::PropsInView(Quality quality, float cells_reach_m)
    : quality_(quality), cells_reach_m_(cells_reach_m) {}

void PropsInView::add(const ReadyCell& cell, const Frustum& frustum, const Camera& camera) {
  const QualitySettings settings = settings_of(quality_);
  const glm::vec3 level_ahead = camera.forward() * glm::vec3(1, 0, 1);
  for (const auto& [prop, placements] : cell.look->props) {
    const Showing showing = showing_of(*prop, placements.size(), settings, cells_reach_m_);
    const float nearest_m = is_plant(*prop) && !prop->is_tuft() ? camera.clearing_m : 0;
    float next_reach_m = showing.furthest_m;
    for (Placement placement : std::span(placements).first(showing.count)) {
      const float reach_m = std::exchange(next_reach_m, next_reach_m * showing.shortening);
      if (cell.distance_m > reach_m) break;
      placement.position += cell.look->origin;
      const float distance_m = glm::distance(placement.position, camera.position);
      const auto [middle, radius_m] = prop->sphere_at(placement);
      if (distance_m > reach_m || distance_m < nearest_m || !frustum.sees(middle, radius_m))
        continue;
      placement.scale.y *= std::min((1 - distance_m / reach_m) / growing_share, 1.0F);
      const auto level = std::find_if(
          prop->levels.begin(), prop->levels.end() - 1,
          [&](const Prop::Level& near) { return distance_m < near.reach_m * settings.prop_reach; });
      if (quality_ == Quality::low) {
        copies_.push_back({prop.get(), &*level, placement,
                           glm::dot(placement.position - camera.position, level_ahead)});
      } else {
        bands_.front().add(*level, placement);
      }
    }
  }
}

std::size_t PropsInView::band_for(float distance_m, float scale) {
  if (distance_m < band_ends_m.front()) return 0;
  // A larger copy has larger texels, as if it were nearer.
  const auto is_beyond = [&](float end_m) { return distance_m > end_m * scale; };
  return std::max<std::size_t>(std::ranges::count_if(band_ends_m, is_beyond), 1);
}

void PropsInView::flush(Cover& cover, DrawList& list) {
  const float pixels_per_slope =
      list.viewport.height / (2 * std::tan(list.camera.vertical_view_rad / 2));
  const float zoom = pixels_per_slope / usual_pixels_per_slope;
  std::ranges::stable_sort(copies_, {}, &Copy::depth_m);
  for (auto& [prop, level, placement, depth_m] : copies_) {
    const float distance_m = glm::distance(placement.position, list.camera.position);
    const auto band = band_for(distance_m / zoom, std::abs(placement.scale.x));
    if (shows_through(cover, *prop, *level, band > 0, placement))
      bands_[band].add(*level, placement);
  }
  copies_.clear();

  bands_.front().flush(Pass::solid, list);
  for (std::size_t band = 1; band < bands_.size(); ++band) {
    const float middle_m = band_ends_m[band - 1] * std::numbers::sqrt2_v<float>;
    bands_[band].flush(Pass::solid, list, usual_pixels_per_slope / middle_m);
  }
}

}  // namespace hairpin
