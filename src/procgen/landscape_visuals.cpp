#include "procgen/landscape_visuals.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <span>
#include <utility>
#include <vector>

#include "core/math/floats.h"
#include "gfx/colour.h"
#include "procgen/landmarks/visuals/landmark_visuals.h"
#include "procgen/roadside/visuals/corner_crowds.h"
#include "procgen/roadside/visuals/crowd_layout.h"
#include "procgen/roadside/visuals/far_buildings.h"
#include "procgen/roadside/visuals/grandstands.h"
#include "procgen/roadside/visuals/roadside_visuals.h"
#include "procgen/terrain/visuals/far_forest.h"
#include "procgen/terrain/visuals/far_terrain.h"
#include "procgen/terrain/visuals/terrain_visuals.h"
#include "procgen/vegetation/vegetation_visuals.h"

namespace hairpin::procgen {
namespace {

/// Cells cover the land this far from the road. The far terrain takes over beyond that.
constexpr Fixed cells_from_road_m = 340_fx;

/// Mist lies a little below the lowest `fraction` of the road.
float valley_floor_m(const content::Route& route, Fixed fraction) {
  const auto [low, high] = std::ranges::minmax(
      route.points, {}, [](const content::RoutePoint& point) { return point.position.y; });
  return to_float(lerp(low.position.y, high.position.y, fraction)) - 3;
}

/// Puts the sun where it stands in late spring, and clears the air so that the horizon shows.
void set_real_sky(const content::RoadPlan& plan, content::Surroundings& surroundings) {
  constexpr float declination_deg = 12, highest_deg = 82, visibility_m = 14'000;
  const int latitude_deg = plan.geography->latitude_deg;
  surroundings.sun_turns_left = latitude_deg < 0;
  surroundings.noon_heading_rad = glm::radians(latitude_deg < 0 ? 0.0F : 180.0F);
  const float season_deg = plan.country.is_snowbound() ? -declination_deg / 2 : declination_deg;
  surroundings.sky.noon_elevation_rad =
      glm::radians(std::clamp(90 - std::abs(latitude_deg) + season_deg, 10.0F, highest_deg));
  surroundings.sky.visibility_m = visibility_m;
  surroundings.valley_floor_m = valley_floor_m(plan.route, 0_fx);
}

class LandscapeVisuals : public content::StageVisuals {
 public:
  explicit LandscapeVisuals(std::shared_ptr<const Landscape> landscape)
      : landscape_(std::move(landscape)),
        terrain_(landscape_->terrain),
        roadside_(landscape_->terrain, landscape_->roadside),
        grandstands_(*landscape_),
        vegetation_(landscape_->vegetation),
        far_terrain_(landscape_->terrain, cells_from_road_m),
        corners_(cells_near(landscape_->terrain.plan().route, cells_from_road_m)) {
    for (const Vec2 low : corners_) bounds_.push_back(bound(low));

    const content::RoadPlan& plan = landscape_->terrain.plan();
    surroundings_.far_terrain = far_terrain_.model();
    plant_far_forest();
    const TomlValue& colours = landscape_->terrain.style().colours;
    surroundings_.ground_colour = glm::mix(gfx::to_rgb(colours["grass"].colour()),
                                           gfx::to_rgb(colours["road"].colour()), 0.4F);
    surroundings_.valley_floor_m = valley_floor_m(plan.route, 0.2_fx);
    surroundings_.sky = content::sky_of(plan.country);
    // The morning sun stands to one side of the start, so shadows lie across the first picture.
    surroundings_.noon_heading_rad = to_radians(plan.route.starts.front().heading) + 1.3F;
    if (plan.geography) {
      set_real_sky(plan, surroundings_);
      add_far_buildings(landscape_->terrain, landscape_->roadside, surroundings_.far_terrain);
    }
    roadside_.add_to(surroundings_);
    surroundings_.crowds = lay_out_crowds(landscape_->terrain, landscape_->roadside);
    grandstands_.add_to(surroundings_);
    add_landmark_visuals(landscape_->landmarks, plan.country, surroundings_);
  }

  void refine_plants() override {
    vegetation_.grow(plants::Fidelity::fine);
    terrain_.add_crags();
    roadside_.grow_hedge_leaves();
    add_villagers(landscape_->terrain, landscape_->roadside, surroundings_.crowds);
    add_corner_crowds(*landscape_, surroundings_.crowds);
    plant_far_forest();
  }

  [[nodiscard]] const content::Surroundings& surroundings() const override { return surroundings_; }
  [[nodiscard]] std::span<const content::CellBounds> cells() const override { return bounds_; }
  [[nodiscard]] float cell_range_m() const override { return 620; }

  [[nodiscard]] content::CellVisuals build(std::size_t index,
                                           content::Detail detail) const override {
    const Vec2 low = corners_[index];
    const Rect area{low, low + Vec2{1_fx, 1_fx} * terrain_cell_m};
    content::CellVisuals cell{.origin = to_float(at_height(low, 0_fx))};
    terrain_.add_to(cell, low, detail);
    roadside_.add_to(cell, area, detail);
    grandstands_.add_to(cell, area);
    vegetation_.add_to(cell, area, detail);
    return cell;
  }

 private:
  void plant_far_forest() {
    if (const auto row = vegetation_.tree_row())
      surroundings_.far_forest = far_forest(landscape_->terrain, far_terrain_, *row);
  }

  [[nodiscard]] content::CellBounds bound(Vec2 low) const {
    const glm::vec3 overhang(12, 10, 12);
    constexpr float max_tree_height_m = 22;
    content::CellBounds bounds;
    for (int corner = 0; corner < 4; ++corner) {
      const Vec2 point = low + Vec2{Fixed(corner % 2), Fixed(corner / 2)} * terrain_cell_m;
      const glm::vec3 position = to_float(at_height(point, landscape_->terrain.at(point).height_m));
      bounds.include(position, overhang);
    }
    bounds.high.y += max_tree_height_m;
    return bounds;
  }

  std::shared_ptr<const Landscape> landscape_;
  TerrainVisuals terrain_;
  RoadsideVisuals roadside_;
  Grandstands grandstands_;
  VegetationVisuals vegetation_;
  FarTerrain far_terrain_;
  std::vector<Vec2> corners_;
  std::vector<content::CellBounds> bounds_;
  content::Surroundings surroundings_;
};

}  // namespace

std::unique_ptr<content::StageVisuals> visuals_of(std::shared_ptr<const Landscape> landscape) {
  return std::make_unique<LandscapeVisuals>(std::move(landscape));
}

}  // namespace hairpin::procgen
