#pragma once

#include <vector>

#include "content/stage/road_plan.h"

namespace hairpin::procgen {

/// Adds what lies beside the road to `notes`, which are sorted: hazards, the verges that matter,
/// bad camber, and whether each bend may be cut. What fits no call gets its own, at the end.
void call_roadside(const content::RoadPlan& plan, std::vector<content::PaceNote>& notes);

/// Returns the co-driver's word for a hazard or a verge. A flat verge has none.
[[nodiscard]] content::PaceNote::Feature feature_of(content::Hazard::Kind kind);
[[nodiscard]] content::PaceNote::Feature feature_of(content::Verge verge);

}  // namespace hairpin::procgen
