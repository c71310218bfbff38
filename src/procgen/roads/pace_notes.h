#pragma once

#include <vector>

#include "content/stage/road_plan.h"

namespace hairpin::procgen {

/// Derives the co-driver's pace notes from any plan: its bends, features, hazards and verges.
[[nodiscard]] std::vector<content::PaceNote> generate_pace_notes(const content::RoadPlan& plan,
                                                                 content::Tyre tyre);

/// Returns the distance call, such as "into" or "100", for a gap between two notes.
[[nodiscard]] content::PaceNote::Lead lead_for_gap(Fixed gap_m);

/// Sets `due_m`, the braking point, of each note that the route already has.
void time_pace_notes(content::Route& route, content::Tyre tyre);

}  // namespace hairpin::procgen
