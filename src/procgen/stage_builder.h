#pragma once

#include "content/stage/road_plan.h"
#include "content/stage/stage.h"

namespace hairpin::procgen {

/// Builds a stage round any route: terrain, vegetation, roadside props, walls, pace notes and
/// cameras. The caller sets the stage's name and hours.
[[nodiscard]] content::Stage build_stage(content::RoadPlan plan);

/// Returns the usual tyre for the road in dry weather.
[[nodiscard]] content::Tyre tyre_for(const content::Route& route);

}  // namespace hairpin::procgen
