#include "procgen/landmarks/footprint.h"

#include <algorithm>

#include "procgen/landmarks/landmark_spec.h"

namespace hairpin::procgen {

std::vector<RoadDisc> road_discs_in(const content::RoadPlan& plan, Rect area) {
  std::vector<RoadDisc> discs;
  for (const content::RoutePoint& point : plan.route.points) {
    if (area.contains(flat(point.position)))
      discs.push_back({flat(point.position), point.width_m / 2, point.at_m});
  }
  for (const content::Junction& junction : plan.junctions) {
    for (const content::SideRoad& arm : junction.arms) {
      const Vec2 start = flat(plan.route.position_at(arm.at_m));
      const Vec2 direction = direction_of(arm.heading);
      for (Fixed along_m = arm.length_m; along_m > 0_fx;
           along_m -= content::RoadPlan::point_spacing_m) {
        const Vec2 middle = start + direction * along_m;
        if (area.contains(middle)) discs.push_back({middle, arm.width_m / 2, std::nullopt});
      }
    }
  }
  return discs;
}

LandmarkFootprint LandmarkFootprint::of(const content::Route& route,
                                        const content::Landmark& landmark) {
  const LandmarkSpec& spec = spec_of(landmark.kind);
  const content::RouteSample road = route.sample(landmark.at_m);
  const Vec2 outwards = right_of(road.direction) * (landmark.side == content::Side::left ? -1 : 1);
  if (spec.crosses_road()) {
    const Vec2 reach = outwards * spec.reach_m;
    return {flat(road.position) - reach, flat(road.position) + reach, spec.radius_m};
  }
  const Vec2 middle =
      flat(road.position) + outwards * (road.width_m / 2 + spec.setback_m + spec.radius_m);
  return {middle, middle, spec.radius_m};
}

Fixed LandmarkFootprint::distance_m(Vec2 point) const {
  return distance(point, a == b ? a : lerp(a, b, nearest_fraction(a, b, point))) - radius_m;
}

bool LandmarkFootprint::overlaps(const LandmarkFootprint& other) const {
  constexpr int steps = 16;
  for (int step = 0; step <= steps; ++step) {
    if (distance_m(lerp(other.a, other.b, Fixed::ratio(step, steps))) < other.radius_m) return true;
  }
  return false;
}

Fixed LandmarkFootprint::clearance_m(const content::RoadPlan& plan, Fixed at_m,
                                     Fixed except_m) const {
  const Rect nearby = Rect{a, a}.including(b).grown(radius_m + 2 * max_clearance_m);
  Fixed nearest_m = max_clearance_m;
  for (const RoadDisc& road : road_discs_in(plan, nearby)) {
    if (!road.at_m || abs(*road.at_m - at_m) > except_m)
      nearest_m = std::min(nearest_m, distance_m(road.middle) - road.radius_m);
  }
  return nearest_m;
}

}  // namespace hairpin::procgen
