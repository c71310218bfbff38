#include "procgen/landmarks/footprint.h"

#include <algorithm>

#include "procgen/landmarks/landmark_spec.h"

namespace hairpin::procgen {

LandmarkFootprint LandmarkFootprint::of(const content::Route& route,
                                        const content::Landmark& landmark, Fixed extra_m) {
  const LandmarkSpec& spec = spec_of(landmark.kind);
  const content::RouteSample road = route.sample(landmark.at_m);
  const Vec2 outwards = right_of(road.direction) * (landmark.side == content::Side::left ? -1 : 1);
  if (spec.crosses_road()) {
    const Vec2 reach = outwards * spec.reach_m;
    return {flat(road.position) - reach, flat(road.position) + reach, spec.radius_m};
  }
  const Vec2 middle = flat(road.position) +
                      outwards * (road.width_m / 2 + spec.setback_m + spec.radius_m + extra_m);
  return {middle, middle, spec.radius_m};
}

Fixed LandmarkFootprint::distance_m(Vec2 point) const {
  return distance(point, a == b ? a : lerp(a, b, nearest_fraction(a, b, point))) - radius_m;
}

Fixed LandmarkFootprint::clearance_m(const content::RoadPlan& plan, Fixed at_m,
                                     Fixed except_m) const {
  const Rect nearby = Rect{a, a}.including(b).grown(radius_m + 2 * max_clearance_m);
  Fixed nearest_m = max_clearance_m;
  const auto measure = [&](Vec2 point, Fixed width_m) {
    if (nearby.contains(point)) nearest_m = std::min(nearest_m, distance_m(point) - width_m / 2);
  };
  const Fixed from_m = at_m - except_m;
  const Fixed to_m = at_m + except_m;
  for (const content::RoutePoint& point : plan.route.points) {
    if (point.at_m < from_m || point.at_m > to_m) measure(flat(point.position), point.width_m);
  }
  for (const content::Junction& junction : plan.junctions) {
    for (const content::SideRoad& arm : junction.arms) {
      const Vec2 start = flat(plan.route.position_at(arm.at_m));
      const Vec2 direction = direction_of(arm.heading);
      for (Fixed along_m = arm.length_m; along_m > 0_fx; along_m -= 4_fx)
        measure(start + direction * along_m, arm.width_m);
    }
  }
  return nearest_m;
}

}  // namespace hairpin::procgen
