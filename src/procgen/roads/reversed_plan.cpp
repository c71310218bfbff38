#include "procgen/roads/reversed_plan.h"

#include <algorithm>
#include <cstddef>
#include <ranges>
#include <utility>
#include <vector>

#include "procgen/roads/stage_road.h"

namespace hairpin::procgen {
namespace {

content::Side seen_in_reverse(content::Side side) {
  if (side == content::Side::none) return side;
  return side == content::Side::left ? content::Side::right : content::Side::left;
}

std::vector<content::RoutePoint> reversed_points(const content::Route& route) {
  std::vector<content::RoutePoint> points(route.points.rbegin(), route.points.rend());
  for (std::size_t index = 0; index < points.size(); ++index) {
    points[index].at_m = route.length_m - points[index].at_m;
    // A point's surface applies to the road after it.
    const content::RoutePoint next = points[std::min(index + 1, points.size() - 1)];
    points[index].surface = next.surface;
    points[index].no_recovery = next.no_recovery;
  }
  if (route.loop) points.back().surface = points.front().surface;
  return points;
}

/// A lead-in is too short to stop in, so this continues it straight on to `end_m`, or until it
/// nears another part of the road.
void extend_run_off(std::vector<content::RoutePoint>& points, Fixed end_m) {
  constexpr Fixed clearance_m = 24_fx;
  constexpr Fixed step_m = content::RoadPlan::point_spacing_m;
  const Vec2 direction = unit(flat(points.back().position - points[points.size() - 2].position));
  for (content::RoutePoint next = points.back(); next.at_m < end_m; points.push_back(next)) {
    next.position += at_height(direction * step_m, 0_fx);
    next.at_m += step_m;
    const Rect area = Rect::around(flat(next.position), clearance_m);
    const auto is_in_the_way = [&](const content::RoutePoint& point) {
      return point.at_m < next.at_m - clearance_m * 3 && area.contains(flat(point.position));
    };
    if (std::ranges::any_of(points, is_in_the_way)) return;
  }
}

content::Route reversed_route(const content::Route& forward) {
  const Fixed length_m = forward.length_m;
  content::Route route{
      .points = reversed_points(forward), .length_m = length_m, .loop = forward.loop};
  if (!route.loop) extend_run_off(route.points, forward.points.back().at_m);
  for (const Fixed split_m : forward.splits_m | std::views::reverse) {
    if (split_m < length_m) route.splits_m.push_back(length_m - split_m);
  }
  route.splits_m.push_back(length_m);
  for (const content::Start& start : forward.starts) {
    constexpr Fixed longest_grid_m = 60_fx;
    const content::RoutePosition slot =
        forward.locate(flat(start.position), start.line_m - longest_grid_m, start.line_m);
    route.starts.push_back(start_behind(route,
                                        start.line_m == 0_fx ? 0_fx : length_m - start.line_m,
                                        start.line_m - slot.at_m, slot.right_m));
  }
  return route;
}

std::vector<content::RoadSection> reversed_sections(const content::RoadPlan& forward) {
  std::vector<content::RoadSection> sections;
  Fixed end_m = forward.route.points.back().at_m;
  for (const content::RoadSection& section : forward.sections | std::views::reverse) {
    sections.push_back({.from_m = forward.route.length_m - std::max(end_m, section.from_m),
                        .road = section.road,
                        .left = section.right,
                        .right = section.left,
                        .camber = -section.camber});
    end_m = section.from_m;
  }
  return sections;
}

}  // namespace

content::RoadPlan reversed_plan(const content::RoadPlan& forward) {
  const Fixed length_m = forward.route.length_m;
  content::RoadPlan plan = forward;
  plan.route = reversed_route(forward.route);
  plan.sections = reversed_sections(forward);
  for (content::Stretch& stretch : plan.stretches) {
    stretch.from_m = length_m - std::exchange(stretch.to_m, length_m - stretch.from_m);
    stretch.side = seen_in_reverse(stretch.side);
  }
  std::ranges::stable_sort(plan.stretches, {}, &content::Stretch::from_m);
  for (content::Junction& junction : plan.junctions) {
    junction.at_m = length_m - junction.at_m;
    for (content::SideRoad& arm : junction.arms) arm.at_m = length_m - arm.at_m;
  }
  std::ranges::reverse(plan.junctions);
  const auto reverse_objects = [length_m](auto& objects) {
    for (auto& object : objects) {
      object.at_m = length_m - object.at_m;
      object.side = seen_in_reverse(object.side);
    }
    std::ranges::reverse(objects);
  };
  reverse_objects(plan.hazards);
  reverse_objects(plan.landmarks);
  return plan;
}

}  // namespace hairpin::procgen
