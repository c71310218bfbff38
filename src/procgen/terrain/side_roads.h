#pragma once

#include <vector>

#include "procgen/terrain/cross_section.h"

namespace hairpin::procgen {

class RoadField;

/// A road that the route does not follow: an arm of a junction, or the straight line through a
/// chicane.
struct SideRoadShape {
  Fixed at_m;  ///< It leaves the route's centre line here.
  content::Surface surface = content::Surface::gravel;
  Fixed rounding_m;  ///< The range of the smooth minimum that rounds its corners.
  /// Beyond this distance along it, an arm narrows and is overgrown.
  Fixed open_m;
  /// There are at least two. Their `at_m` is the distance along this road.
  std::vector<CrossSection> sections;
};

/// Lays the plan's side roads over the terrain round `route`, which has none yet.
[[nodiscard]] std::vector<SideRoadShape> lay_side_roads(const content::RoadPlan& plan,
                                                        const RoadField& route);

}  // namespace hairpin::procgen
