#pragma once

#include <string_view>

#include "content/stage/road_plan.h"

namespace hairpin {

/// Returns a plan for a level, straight road, 6 m wide, which runs along -z from the origin. So x
/// is the distance to the right of its centre line.
inline content::RoadPlan straight_plan(std::string_view country, int length_m,
                                       content::RoadSection section = {}) {
  constexpr int lead_in_points = 10;
  content::RoadPlan plan{.country = content::Country::from_id(country), .seed = 5};
  for (int point = -lead_in_points; point <= length_m / 4 + lead_in_points; ++point) {
    plan.route.points.push_back(
        {.position = {0_fx, 0_fx, content::RoadPlan::point_spacing_m * -point},
         .width_m = 6_fx,
         .surface =
             plan.country.is_snowbound() ? content::Surface::snow : content::Surface::gravel});
  }
  plan.route.measure(lead_in_points);
  plan.route.length_m = Fixed(length_m);
  plan.route.splits_m = {plan.route.length_m};
  plan.route.starts = {{}};
  plan.sections = {section};
  return plan;
}

}  // namespace hairpin
