#pragma once

#include "content/stage/road_plan.h"

namespace hairpin::procgen {

/// The ground that a landmark covers: a capsule round the line from `a` to `b`.
struct LandmarkFootprint {
  Vec2 a, b;
  Fixed radius_m;

  /// Returns the usual footprint of `landmark`, or one that is `extra_m` further from the road.
  [[nodiscard]] static LandmarkFootprint of(const content::Route& route,
                                            const content::Landmark& landmark, Fixed extra_m = {});

  [[nodiscard]] Vec2 middle() const { return a + (b - a) / 2; }
  /// Returns the distance from its outline to `point`, which is negative inside it.
  [[nodiscard]] Fixed distance_m(Vec2 point) const;
  /// Returns the distance to the nearest edge of the route or of a side road. It ignores the route
  /// within `except_m` of `at_m`, and is exact only up to `max_clearance_m`.
  [[nodiscard]] Fixed clearance_m(const content::RoadPlan& plan, Fixed at_m = {},
                                  Fixed except_m = -1_fx) const;

  static constexpr Fixed max_clearance_m = 30_fx;
};

}  // namespace hairpin::procgen
