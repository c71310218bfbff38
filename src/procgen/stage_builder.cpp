#include "procgen/stage_builder.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

#include "core/jobs.h"
#include "procgen/landscape_visuals.h"
#include "procgen/roads/pace_notes.h"
#include "procgen/terrain/terrain_mesh.h"

namespace hairpin {
namespace {

/// Lowers the road under the water at each ford.
void sink_fords(RoadPlan& plan) {
  for (const Stretch& stretch : plan.stretches) {
    if (stretch.kind != Stretch::Kind::ford) continue;
    for (RoutePoint& point : plan.route.points) {
      point.position.y -=
          (WaterBodies::ford_depth_m + 0.15_fx) * stretch.blend_at(point.at_m, 5_fx);
    }
  }
}

}  // namespace

Tyre tyre_for(const Route& route) {
  switch (route.sample(0_fx).surface) {
    case Surface::tarmac:
    case Surface::grippy_tarmac: return Tyre::dry_tarmac;
    case Surface::snow:
    case Surface::ice: return Tyre::studded;
    case Surface::dirt: return Tyre::dry_dirt;
    default: return Tyre::dry_gravel;
  }
}

Stage build_stage(RoadPlan plan) {
  Stage stage{.country = plan.country,
              .tyre = tyre_for(plan.route),
              .plan = std::make_shared<const RoadPlan>(plan)};
  sink_fords(plan);
  plan.route.run_off_m = Terrain::drivable_margin_m - 6_fx;
  plan.route.notes = generate_pace_notes(plan, stage.tyre);
  stage.route = plan.route;

  const auto landscape = std::make_shared<const Landscape>(std::move(plan));
  auto trees = run_async([&] { return landscape->vegetation.obstacles(); });
  stage.ground = build_collision_mesh(landscape->terrain);
  stage.walls = landscape->roadside.walls;
  stage.cameras = landscape->roadside.cameras;
  stage.obstacles = landscape->roadside.obstacles;
  std::ranges::copy(trees.get(), std::back_inserter(stage.obstacles));
  stage.build_indexes();
  stage.make_visuals = [landscape](const Stage& /*stage*/) { return visuals_of(landscape); };
  return stage;
}

}  // namespace hairpin
