#pragma once

#include <vector>

#include "content/stage/road_plan.h"

namespace hairpin::procgen {

/// Returns a call for each bend and each junction. A bend's call has its grade and its shape.
[[nodiscard]] std::vector<content::PaceNote> call_bends(const content::RoadPlan& plan);

}  // namespace hairpin::procgen
