#pragma once

#include <vector>

#include "content/stage/road_plan.h"

namespace hairpin::procgen {

/// Returns a call for each feature on the road: its crests, jumps and dips, and what it crosses or
/// passes through.
[[nodiscard]] std::vector<content::PaceNote> call_features(const content::RoadPlan& plan);

/// Returns a call for each change of the road's width or surface.
[[nodiscard]] std::vector<content::PaceNote> call_road_changes(const content::Route& route);

/// Returns the call for a change to `surface`. Surfaces that grip much alike share one.
[[nodiscard]] content::PaceNote::Tail surface_call(content::Surface surface);

}  // namespace hairpin::procgen
