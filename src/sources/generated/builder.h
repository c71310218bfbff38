#pragma once

#include "content/road_plan.h"
#include "content/stage.h"

namespace hairpin {

/// Fits land, plants, roadside life, walls, pace notes and cameras to any route.
/// The caller names the stage and sets its hours.
[[nodiscard]] Stage build_stage(RoadPlan plan);

/// The usual choice for a road, in the dry.
[[nodiscard]] Tyre tyre_for(const Route& route);

}  // namespace hairpin
