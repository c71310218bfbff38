#pragma once

#include <vector>

#include "content/stage/road_plan.h"

namespace hairpin::procgen {

/// The run-off areas, which are kept free of trees and rocks. They lie outside fast bends and after
/// jumps.
class RunOff {
 public:
  static constexpr Fixed max_width_m = 3_fx;

  /// `plan` must outlive this object.
  explicit RunOff(const content::RoadPlan& plan);

  /// Returns the width on the side of the road where `point` is. `at_m` is its nearest place on the
  /// route.
  [[nodiscard]] Fixed width_m(Vec2 point, Fixed at_m) const;

 private:
  struct Widths {
    Fixed left_m, right_m;
  };

  const content::Route& route_;
  std::vector<Widths> widths_;  ///< There is one for each route point.
};

}  // namespace hairpin::procgen
