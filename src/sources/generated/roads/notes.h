#pragma once

#include <vector>

#include "content/road_plan.h"

namespace hairpin {

/// The co-driver's notes for any road, from its geometry.
[[nodiscard]] std::vector<PaceNote> write_pace_notes(const RoadPlan& plan, Tyre tyre);

}  // namespace hairpin
