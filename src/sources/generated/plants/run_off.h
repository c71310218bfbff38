#pragma once

#include <vector>

#include "content/road_plan.h"

namespace hairpin {

/// Extra room beside the road where cars leave it fastest: outside quick bends and after jumps.
class RunOff {
 public:
  static constexpr Fixed widest_m = 3_fx;

  /// Borrows the plan.
  explicit RunOff(const RoadPlan& plan);

  /// On the side of the road where `point` is, whose nearest place on the route is `at_m`.
  [[nodiscard]] Fixed width_m(Vec2 point, Fixed at_m) const;

 private:
  struct Widths {
    Fixed left_m, right_m;
  };

  const Route& route_;
  std::vector<Widths> widths_;  ///< One for each point of the route.
};

}  // namespace hairpin
