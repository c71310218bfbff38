#include "procgen/vegetation/run_off.h"

#include <algorithm>

namespace hairpin::procgen {
namespace {

/// Returns 1 for a bend that is taken fast and sideways, and 0 for a straight or a hairpin.
Fixed run_off_need(Fixed curvature) {
  const Fixed turn = abs(curvature);
  return ramp(1_fx / 300, 1_fx / 140, turn) - ramp(1_fx / 35, 1_fx / 16, turn);
}

}  // namespace

RunOff::RunOff(const content::RoadPlan& plan) : route_(plan.route), widths_(route_.points.size()) {
  constexpr Fixed bend_span_m = 24_fx;
  for (std::size_t index = 0; index < widths_.size(); ++index) {
    const Fixed curvature = route_.curvature(route_.points[index].at_m, bend_span_m);
    Fixed& outside_m = curvature > 0_fx ? widths_[index].right_m : widths_[index].left_m;
    outside_m = max_width_m * run_off_need(curvature);
  }

  constexpr Fixed landing_m = 50_fx;
  for (const content::Stretch& stretch : plan.stretches) {
    if (stretch.kind != content::Stretch::Kind::jump) continue;
    const std::size_t last =
        route_.index_at(std::min(stretch.to_m + landing_m, route_.length_m - 1_fx));
    for (std::size_t index = route_.index_at(stretch.from_m); index <= last; ++index) {
      widths_[index] = {max_width_m, max_width_m};
    }
  }

  // A car runs wide at a bend's exit, so the run-off narrows slowly.
  constexpr Fixed taper_m = max_width_m / 12;
  for (std::size_t index = 1; index < widths_.size(); ++index) {
    const Widths before = widths_[index - 1];
    Widths& here = widths_[index];
    here = {std::max(here.left_m, before.left_m - taper_m),
            std::max(here.right_m, before.right_m - taper_m)};
  }
}

Fixed RunOff::width_m(Vec2 point, Fixed at_m) const {
  const std::size_t index = route_.index_at(at_m);
  const Vec2 from = flat(route_.points[index].position);
  const Vec2 to = flat(route_.points[index + 1].position);
  return wide_cross(to - from, point - from) > 0 ? widths_[index].left_m : widths_[index].right_m;
}

}  // namespace hairpin::procgen
