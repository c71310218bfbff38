#pragma once

#include <vector>

#include "content/stage/road_plan.h"

namespace hairpin::importer {

/// What a map says of a real road, by distance from the start.
struct RoadLayout {
  /// It lasts until the next begins.
  struct Road {
    Fixed at_m;
    content::RoadClass road = content::RoadClass::main_road;
    Fixed width_m = 7_fx;
    content::Surface surface = content::Surface::tarmac;
  };

  std::vector<Road> roads;                  ///< There is at least one.
  std::vector<content::Stretch> stretches;  ///< These are bridges, tunnels and villages.
  std::vector<content::SideRoad> side_roads;
};

/// Gives a plan that has its route and geography the layout's roads, and then the crests, hazards
/// and verges that no map has. What does not fit the route is left out.
void apply_layout(content::RoadPlan& plan, RoadLayout layout);

}  // namespace hairpin::importer
