#include "procgen/stage_builder.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <memory>
#include <utility>

#include "content/stage/geography.h"
#include "core/jobs.h"
#include "procgen/landscape_visuals.h"
#include "procgen/roads/pace_notes.h"
#include "procgen/terrain/terrain_mesh.h"
#include "procgen/terrain/verge_walls.h"

namespace hairpin::procgen {
namespace {

/// Lowers the road under the water at each ford.
void sink_fords(content::RoadPlan& plan) {
  for (const content::Stretch& stretch : plan.stretches) {
    if (stretch.kind != content::Stretch::Kind::ford) continue;
    for (content::RoutePoint& point : plan.route.points) {
      point.position.y -=
          (WaterBodies::ford_depth_m + 0.15_fx) * stretch.blend_at(point.at_m, 5_fx);
    }
  }
}

content::Tyre tyre_on(content::Surface surface) {
  switch (surface) {
    case content::Surface::tarmac:
    case content::Surface::grippy_tarmac: return content::Tyre::dry_tarmac;
    case content::Surface::snow:
    case content::Surface::ice: return content::Tyre::studded;
    case content::Surface::dirt: return content::Tyre::dry_dirt;
    default: return content::Tyre::dry_gravel;
  }
}

}  // namespace

content::Tyre tyre_for(const content::Route& route) {
  std::array<int, count_of<content::Tyre>> points{};
  for (const content::RoutePoint& point : route.points) ++points[index_of(tyre_on(point.surface))];
  return static_cast<content::Tyre>(std::ranges::max_element(points) - points.begin());
}

content::Stage build_stage(content::RoadPlan plan) {
  content::Stage stage{.country = plan.country,
                       .tyre = tyre_for(plan.route),
                       .plan = std::make_shared<const content::RoadPlan>(plan)};
  if (plan.geography) {
    stage.credits = plan.geography->credits;
    // Its country only lends it a look, so that country's name and flag would mislead.
    stage.region = "Real road";
  }
  sink_fords(plan);
  plan.route.run_off_m = Terrain::drivable_margin_m - 6_fx;
  plan.route.notes = generate_pace_notes(plan, stage.tyre);
  stage.route = plan.route;

  const auto landscape = std::make_shared<const Landscape>(std::move(plan));
  auto trees = run_async([&] { return landscape->vegetation.obstacles(); });
  stage.ground = build_collision_mesh(landscape->terrain);
  stage.walls = landscape->roadside.walls;
  std::ranges::copy(verge_walls(landscape->terrain.road()), std::back_inserter(stage.walls));
  stage.cameras = landscape->roadside.cameras;
  for (const RoadsideProp& prop : landscape->roadside.props) {
    if (prop.kind == RoadsideProp::Kind::spectator) stage.spectators.push_back(prop.foot);
    if (prop.kind == RoadsideProp::Kind::house || prop.kind == RoadsideProp::Kind::barn)
      ++stage.buildings;
  }
  for (const content::Stretch& stretch : stage.plan->stretches) {
    if (stretch.kind == content::Stretch::Kind::tunnel)
      stage.tunnels_m.emplace_back(stretch.from_m, stretch.to_m);
  }
  stage.obstacles = landscape->roadside.obstacles;
  std::ranges::copy(landscape->landmarks.obstacles(), std::back_inserter(stage.obstacles));
  std::ranges::copy(trees.get(), std::back_inserter(stage.obstacles));
  stage.build_indexes();
  stage.make_visuals = [landscape](const content::Stage& /*stage*/) {
    return visuals_of(landscape);
  };
  return stage;
}

}  // namespace hairpin::procgen
