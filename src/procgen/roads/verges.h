#pragma once

#include <span>
#include <vector>

#include "content/stage/road_plan.h"

namespace hairpin::procgen {

/// One road of a route, from `from_m` until the next begins.
struct RoadSpan {
  Fixed from_m;
  content::RoadClass road = content::RoadClass::lane;
  /// Each length of verge is one of these, so a repeated kind is more likely. The first also lines
  /// the slow corners.
  std::vector<content::Verge> verges;
};

/// Fills `plan.sections` for a route over `roads`, which are sorted. The verges suit the plan's
/// bends, stretches, junctions and hazards, so add those first.
void add_verges(content::RoadPlan& plan, std::span<const RoadSpan> roads);

/// Fills `plan.sections` with the country's usual verges. The road's width decides its class.
void add_verges(content::RoadPlan& plan);

/// Changes one side's verge between two distances, and splits sections where that is needed.
void set_verge(content::RoadPlan& plan, content::Side side, content::Verge verge, Fixed from_m,
               Fixed to_m);

/// Changes the camber between two distances. A positive camber slopes up towards the right.
void set_camber(content::RoadPlan& plan, Fixed camber, Fixed from_m, Fixed to_m);

}  // namespace hairpin::procgen
