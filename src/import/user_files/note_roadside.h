#pragma once

#include <span>

#include "content/stage/road_plan.h"
#include "core/error.h"
#include "import/user_files/road_detail.h"

namespace hairpin::importer {

/// A written call, and the piece of road that was built for it.
struct PlacedCall {
  content::PaceNote note;
  Fixed from_m, bend_to_m, to_m;  ///< Its bend comes first, and then any feature.
  bool follows_closely = false;   ///< No straight is written between the previous call and it.
};

struct PlacedDetail {
  RoadDetail detail;
  Fixed at_m;
};

/// Adds all that the calls and details put beside a finished centre line: junctions, hazards,
/// verges, camber, villages and landmarks. A call moves to its object, and loses the word for a
/// junction that has no room, of which `notice` is told.
void add_called_roadside(content::RoadPlan& plan, std::span<PlacedCall> calls,
                         std::span<const PlacedDetail> details, const LogSink& notice);

}  // namespace hairpin::importer
