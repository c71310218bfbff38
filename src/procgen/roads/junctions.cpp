#include "procgen/roads/junctions.h"

#include <algorithm>
#include <vector>

namespace hairpin::procgen {
namespace {

constexpr Fixed side_road_length_m = 44_fx;

/// Returns an arm that leaves at `at_m`, and is a continuation of the road at `like_m`.
content::SideRoad side_road_like(const content::Route& route, Fixed like_m, Fixed at_m,
                                 Angle heading, Fixed length_m) {
  const content::RouteSample road = route.sample(like_m);
  const bool is_water = road.surface == content::Surface::shallow_water;
  return {at_m, heading, length_m, road.width_m,
          is_water ? content::Surface::gravel : road.surface};
}

/// Returns the arms of a junction that the route passes straight through.
std::vector<content::SideRoad> arms_across(const content::Route& route, JunctionKind kind,
                                           Fixed at_m) {
  const Angle heading = heading_of(route.sample(at_m).direction);
  // The place decides the side and the skew, so that junctions differ without a seed.
  const int variant = abs(at_m).floor() / 4;
  const Angle square = Angle::from_degrees(Fixed(76 + variant % 7 * 4));
  const Angle away = kind == JunctionKind::fork ? 32_deg : square;
  const Angle first = heading + (variant % 2 == 0 ? away : -away);
  std::vector<content::SideRoad> arms{side_road_like(route, at_m, at_m, first, side_road_length_m)};
  if (kind == JunctionKind::crossroads)
    arms.push_back(side_road_like(route, at_m, at_m, first + 180_deg, side_road_length_m));
  return arms;
}

/// Returns the arms that continue the roads into and out of a turn.
std::vector<content::SideRoad> arms_of_turn(const content::Route& route, JunctionKind kind,
                                            Fixed from_m, Fixed to_m) {
  constexpr Fixed beyond_m = 24_fx;
  const Angle entry = heading_of(route.sample(from_m).direction);
  const Angle exit = heading_of(route.sample(to_m).direction);
  const Fixed length_m = side_road_length_m + std::min((to_m - from_m) / 2, 24_fx);
  Angle ahead = entry;
  if (kind == JunctionKind::fork) ahead += exit - entry > 0_deg ? -12_deg : 12_deg;
  std::vector<content::SideRoad> arms;
  if (kind != JunctionKind::t_junction)
    arms.push_back(side_road_like(route, from_m - beyond_m, from_m, ahead, length_m));
  if (kind == JunctionKind::t_junction || kind == JunctionKind::crossroads)
    arms.push_back(side_road_like(route, to_m + beyond_m, to_m, exit + 180_deg, length_m));
  return arms;
}

}  // namespace

Fixed clear_arm_length_m(const content::Route& route, const content::SideRoad& arm,
                         Fixed junction_m) {
  constexpr Fixed own_road_m = 70_fx, clearance_m = 20_fx;
  const Vec2 start = flat(route.position_at(arm.at_m));
  const Vec2 direction = direction_of(arm.heading);
  Fixed length_m = arm.length_m;
  for (const content::RoutePoint& point : route.points) {
    if (abs(point.at_m - junction_m) < own_road_m) continue;
    const Vec2 offset = flat(point.position) - start;
    const Fixed along_m = dot(offset, direction);
    if (along_m > 0_fx && abs(cross(offset, direction)) < clearance_m)
      length_m = std::min(length_m, along_m - clearance_m);
  }
  return length_m;
}

content::Junction make_junction(const content::Route& route, JunctionKind kind, Fixed from_m,
                                Fixed to_m) {
  constexpr Fixed min_arm_m = 20_fx;
  const Fixed middle_m = from_m + (to_m - from_m) / 2;
  const Angle turn =
      heading_of(route.sample(to_m).direction) - heading_of(route.sample(from_m).direction);
  content::Junction junction{middle_m, abs(turn) < 18_deg
                                           ? arms_across(route, kind, middle_m)
                                           : arms_of_turn(route, kind, from_m, to_m)};
  for (content::SideRoad& arm : junction.arms)
    arm.length_m = clear_arm_length_m(route, arm, middle_m);
  std::erase_if(junction.arms,
                [&](const content::SideRoad& arm) { return arm.length_m < min_arm_m; });
  return junction;
}

}  // namespace hairpin::procgen
