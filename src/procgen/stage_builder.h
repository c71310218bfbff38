#pragma once

#include "content/stage/road_plan.h"
#include "content/stage/stage.h"

namespace hairpin {

/// Builds a stage round any route: terrain, vegetation, roadside props, walls, pace notes and
/// cameras. The caller sets the stage's name and hours.
[[nodiscard]] Stage build_stage(RoadPlan plan);

/// Returns the usual tyre for the road in dry weather.
[[nodiscard]] Tyre tyre_for(const Route& route);

}  // namespace hairpin
