#pragma once

#include <span>

#include "content/stage/road_plan.h"

namespace hairpin::procgen {

/// Adds landmarks to a plan whose road, stretches and junctions are finished, at sites that the
/// driver looks straight at. Each `wanted` kind gets the best site that there is. If none is wanted
/// and the plan has none, its seed chooses some that suit the country and the road. No kind is
/// added twice.
void add_landmarks(content::RoadPlan& plan, std::span<const content::Landmark::Kind> wanted = {});

}  // namespace hairpin::procgen
