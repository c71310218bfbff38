#pragma once

#include <span>

#include "content/stage/road_plan.h"

namespace hairpin::procgen {

/// Decides the risk of each corner. Some can be cut, some have one of `kinds` on the inside, and
/// some have one on the exit. Add the plan's stretches and junctions first.
void add_corner_hazards(content::RoadPlan& plan, std::span<const content::Hazard::Kind> kinds);

}  // namespace hairpin::procgen
