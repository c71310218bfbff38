#include "procgen/terrain/side_roads.h"

#include <algorithm>
#include <utility>

#include "core/math/noise.h"
#include "procgen/terrain/road_field.h"

namespace hairpin::procgen {
namespace {

constexpr Fixed side_road_spacing_m = content::RoadPlan::point_spacing_m;
constexpr Fixed max_side_road_m = 120_fx;
/// Past its planned length an arm bends away for this far, so that its end is seldom in view.
constexpr Fixed arm_tail_m = 44_fx;
constexpr Fixed arm_closing_m = 20_fx;

bool is_on_route(const content::Route& route, Fixed at_m) {
  return at_m >= route.points.front().at_m && at_m <= route.points.back().at_m;
}

/// Returns a level cross-section, in the same kind of landscape as the route's.
CrossSection side_section(const RoadQuery& route, Vec3 position, Vec2 direction, Fixed along_m,
                          Fixed half_width_m) {
  return {.position = position,
          .right = right_of(direction),
          .at_m = along_m,
          .half_width_m = half_width_m,
          .crown_m = 0.04_fx,
          .woods = route.woods,
          .roughness = route.roughness};
}

/// Narrows an arm's last sections.
void close_arm(SideRoadShape& road) {
  const Fixed end_m = road.sections.back().at_m;
  road.open_m = std::max(end_m - arm_closing_m, end_m / 2);
  for (CrossSection& section : road.sections)
    section.half_width_m =
        lerp(section.half_width_m, 0.6_fx, ramp(road.open_m, end_m, section.at_m));
}

SideRoadShape lay_arm(const content::RoadPlan& plan, const RoadField& route,
                      const content::SideRoad& arm) {
  constexpr Fixed max_slope = 0.11_fx, max_slope_change = 0.035_fx;
  const Fixed half_width_m = std::clamp(arm.width_m, 2.5_fx, 12_fx) / 2;
  const Fixed straight_m = std::clamp(arm.length_m, 8_fx, max_side_road_m);
  const Angle bend =
      noise(plan.seed, {arm.at_m, arm.heading.radians() * 9}, 3_fx) > 0_fx ? 6_deg : -6_deg;
  SideRoadShape road{.at_m = arm.at_m, .surface = arm.surface, .rounding_m = 5_fx};
  Vec3 position = plan.route.position_at(arm.at_m);
  Vec2 direction = direction_of(arm.heading);
  RoadQuery here = route.query(flat(position));
  const RoadQuery mouth = here;
  Fixed slope;
  for (Fixed along_m; along_m <= straight_m + arm_tail_m; along_m += side_road_spacing_m) {
    road.sections.push_back(side_section(mouth, position, direction, along_m, half_width_m));
    if (along_m >= straight_m) direction = turned_left(direction, bend);
    const Vec2 next = flat(position) + direction * side_road_spacing_m;
    const RoadQuery there = route.query(next);
    // It stops short of any other part of the route, which may lie at another height.
    const bool closes_in = there.from_edge_m < std::min(here.from_edge_m, 16_fx);
    if (closes_in && along_m >= 16_fx) break;

    if (there.from_edge_m < 2_fx) {
      slope = limit((there.surface_m - position.y) / side_road_spacing_m, 0.3_fx);
    } else if (there.from_edge_m < RoadQuery::far_m) {
      slope =
          approach(slope, limit((there.hillside_m - position.y) / 16, max_slope), max_slope_change);
    }
    position = at_height(next, position.y + slope * side_road_spacing_m);
    here = there;
  }
  close_arm(road);
  return road;
}

/// Paves the straight line between a chicane's ends, at the height of the route beside it.
SideRoadShape lay_chord(const content::Route& line, const RoadField& route,
                        const content::Stretch& chicane) {
  const content::RouteSample from = line.sample(chicane.from_m);
  const Vec2 chord = flat(line.position_at(chicane.to_m) - from.position);
  SideRoadShape road{.at_m = chicane.from_m,
                     .surface = from.surface,
                     .rounding_m = 1.5_fx,
                     .open_m = length(chord)};
  const int pieces = std::max((road.open_m / side_road_spacing_m).round(), 1);
  for (int point = 0; point <= pieces; ++point) {
    const Fixed fraction = Fixed::ratio(point, pieces);
    const Vec2 place = flat(from.position) + chord * fraction;
    const Fixed at_m = lerp(chicane.from_m, chicane.to_m, fraction);
    road.sections.push_back(side_section(route.query(place),
                                         at_height(place, line.position_at(at_m).y), unit(chord),
                                         road.open_m * fraction, line.width_at(at_m) / 2));
  }
  return road;
}

}  // namespace

std::vector<SideRoadShape> lay_side_roads(const content::RoadPlan& plan, const RoadField& route) {
  std::vector<SideRoadShape> roads;
  for (const content::Junction& junction : plan.junctions) {
    for (const content::SideRoad& arm : junction.arms) {
      if (is_on_route(plan.route, arm.at_m)) roads.push_back(lay_arm(plan, route, arm));
    }
  }
  for (const content::Stretch& stretch : plan.stretches) {
    if (stretch.kind == content::Stretch::Kind::chicane &&
        is_on_route(plan.route, stretch.from_m) && is_on_route(plan.route, stretch.to_m) &&
        stretch.to_m > stretch.from_m + side_road_spacing_m &&
        stretch.to_m < stretch.from_m + max_side_road_m)
      roads.push_back(lay_chord(plan.route, route, stretch));
  }
  return roads;
}

}  // namespace hairpin::procgen
