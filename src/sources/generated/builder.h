#pragma once

#include "content/stage.h"
#include "sources/generated/road_plan.h"

namespace hairpin {

/// Fits land, plants, roadside life, walls, pace notes and cameras to any route.
/// The caller names the stage and sets its hours.
[[nodiscard]] Stage build_stage(RoadPlan plan);

}  // namespace hairpin
