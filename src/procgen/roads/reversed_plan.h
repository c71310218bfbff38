#pragma once

#include "content/stage/road_plan.h"

namespace hairpin::procgen {

/// Returns the same road, driven from its finish to its start. It has no pace notes yet.
[[nodiscard]] content::RoadPlan reversed_plan(const content::RoadPlan& forward);

}  // namespace hairpin::procgen
