#pragma once

#include <vector>

#include "content/road_plan.h"

namespace hairpin {

/// The co-driver's notes for any road, from its geometry.
[[nodiscard]] std::vector<PaceNote> write_pace_notes(const RoadPlan& plan, Tyre tyre);

/// The word for a gap of that length between two calls.
[[nodiscard]] PaceNote::Lead lead_over(Fixed gap_m);

/// Says of each of a route's own notes when it is due.
void time_pace_notes(Route& route, Tyre tyre);

}  // namespace hairpin
