#pragma once

#include <optional>
#include <vector>

#include "content/stage/road_plan.h"

namespace hairpin::procgen {

/// A sample of the route or of a side road, as wide as the road is there.
struct RoadDisc {
  Vec2 middle;
  Fixed radius_m;
  std::optional<Fixed> at_m;  ///< A side road's samples have no distance.
};

/// Returns the samples of all a plan's roads, bridges and tunnels included, that lie in `area`.
[[nodiscard]] std::vector<RoadDisc> road_discs_in(const content::RoadPlan& plan, Rect area);

/// The ground that a landmark covers: a capsule round the line from `a` to `b`.
struct LandmarkFootprint {
  Vec2 a, b;
  Fixed radius_m;

  /// Returns the footprint of `landmark` at its planned site.
  [[nodiscard]] static LandmarkFootprint of(const content::Route& route,
                                            const content::Landmark& landmark);

  [[nodiscard]] Vec2 middle() const { return a + (b - a) / 2; }
  /// Returns the distance from its outline to `point`, which is negative inside it.
  [[nodiscard]] Fixed distance_m(Vec2 point) const;
  [[nodiscard]] bool overlaps(const LandmarkFootprint& other) const;
  /// Returns the distance to the nearest edge of the route or of a side road. It ignores the route
  /// within `except_m` of `at_m`, and is exact only up to `max_clearance_m`.
  [[nodiscard]] Fixed clearance_m(const content::RoadPlan& plan, Fixed at_m = {},
                                  Fixed except_m = -1_fx) const;

  static constexpr Fixed max_clearance_m = 30_fx;
};

}  // namespace hairpin::procgen
