#include "import/places/road_layout.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/math/noise.h"
#include "procgen/roads/corner_hazards.h"
#include "procgen/roads/junctions.h"
#include "procgen/roads/road_style.h"
#include "procgen/roads/verges.h"

namespace hairpin::importer {
namespace {

/// The start and the finish need this much plain road.
constexpr Fixed plain_ends_m = 40_fx;

/// Sets each point's width and surface. A width changes by a taper on the wider road.
void pave(content::Route& route, const std::vector<RoadLayout::Road>& roads) {
  constexpr Fixed taper_per_point_m = 0.25_fx;
  for (content::RoutePoint& point : route.points) {
    auto road = std::ranges::upper_bound(roads, point.at_m, {}, &RoadLayout::Road::at_m);
    if (road != roads.begin()) --road;
    point.width_m = road->width_m;
    point.surface = road->surface;
  }
  const auto taper = [&](const auto& first, const auto& last) {
    for (auto point = first + 1; point != last; ++point)
      point->width_m = std::min(point->width_m, point[-1].width_m + taper_per_point_m);
  };
  taper(route.points.begin(), route.points.end());
  taper(route.points.rbegin(), route.points.rend());
}

/// The route is level where it meets itself, so a parapet or a lining there would block it. A leg
/// that comes back along the same road is not in the way.
bool meets_other_leg(const content::Route& route, const content::Stretch& stretch) {
  constexpr Fixed clearance_m = 14_fx, own_leg_m = 40_fx, same_road_m = 1_fx;
  for (Fixed at_m = stretch.from_m; at_m < stretch.to_m + 8_fx; at_m += 8_fx) {
    const Rect area = Rect::around(flat(route.position_at(at_m)), clearance_m);
    if (std::ranges::any_of(route.points, [&](const content::RoutePoint& point) {
          return area.contains(flat(point.position)) && abs(point.at_m - at_m) > own_leg_m &&
                 abs(route.locate(flat(point.position), at_m - own_leg_m, at_m + own_leg_m)
                         .right_m) > same_road_m;
        }))
      return true;
  }
  return false;
}

bool is_structure(const content::Stretch& stretch) {
  return stretch.kind == content::Stretch::Kind::bridge ||
         stretch.kind == content::Stretch::Kind::tunnel;
}

void add_stretches(content::RoadPlan& plan, std::vector<content::Stretch> stretches) {
  constexpr Fixed min_length_m = 8_fx, min_gap_m = 24_fx;
  std::ranges::stable_sort(stretches, {}, &content::Stretch::from_m);
  Fixed free_from_m = plain_ends_m;
  for (content::Stretch& stretch : stretches) {
    if (is_structure(stretch)) {
      stretch.from_m = std::max(stretch.from_m, free_from_m);
      stretch.to_m = std::min(stretch.to_m, plan.route.length_m - plain_ends_m);
      if (stretch.to_m - stretch.from_m < min_length_m) continue;
      free_from_m = stretch.to_m + min_gap_m;
      if (meets_other_leg(plan.route, stretch)) continue;
    }
    plan.stretches.push_back(stretch);
  }
  std::ranges::stable_sort(plan.stretches, {}, &content::Stretch::from_m);
}

void add_junctions(content::RoadPlan& plan, std::vector<content::SideRoad> arms) {
  constexpr Fixed same_junction_m = 12_fx, min_gap_m = 50_fx, min_arm_m = 20_fx;
  constexpr std::size_t max_arms = 3;
  std::ranges::stable_sort(arms, {}, &content::SideRoad::at_m);
  for (content::SideRoad& arm : arms) {
    const auto is_in_the_way = [&](const content::Stretch& stretch) {
      return is_structure(stretch) && stretch.blend_at(arm.at_m, 20_fx) > 0_fx;
    };
    if (arm.at_m < plain_ends_m || arm.at_m > plan.route.length_m - plain_ends_m ||
        std::ranges::any_of(plan.stretches, is_in_the_way))
      continue;
    arm.length_m = procgen::clear_arm_length_m(plan.route, arm, arm.at_m);
    if (arm.length_m < min_arm_m) continue;
    const Fixed gap_m = plan.junctions.empty() ? min_gap_m : arm.at_m - plan.junctions.back().at_m;
    if (gap_m >= min_gap_m) {
      plan.junctions.push_back({arm.at_m, {arm}});
    } else if (gap_m < same_junction_m && plan.junctions.back().arms.size() < max_arms) {
      plan.junctions.back().arms.push_back(arm);
    }
  }
}

/// Adds the crests and dips that are too short for 30 m data. A narrow road has higher ones.
void add_crests(content::RoadPlan& plan) {
  for (content::RoutePoint& point : plan.route.points) {
    Fixed height_m = lerp(0.9_fx, 0.25_fx, ramp(4_fx, 7_fx, point.width_m)) *
                     ramp(0_fx, 2 * plain_ends_m, point.at_m);
    for (const content::Stretch& stretch : plan.stretches)
      height_m *= 1_fx - stretch.blend_at(point.at_m, 40_fx);
    point.position.y += height_m * noise(plan.seed + 31, flat(point.position), 42_fx);
  }
}

}  // namespace

void apply_layout(content::RoadPlan& plan, RoadLayout layout) {
  std::ranges::stable_sort(layout.roads, {}, &RoadLayout::Road::at_m);
  pave(plan.route, layout.roads);
  add_stretches(plan, std::move(layout.stretches));
  add_junctions(plan, std::move(layout.side_roads));
  add_crests(plan);
  const procgen::RoadStyle style = procgen::road_style(plan.country);
  procgen::add_corner_hazards(plan, style.hazards);

  // Only a real slope makes a drop.
  std::vector<content::Verge> verges = style.verges;
  std::ranges::replace(verges, content::Verge::drop, content::Verge::flat);
  std::vector<procgen::RoadSpan> spans;
  spans.reserve(layout.roads.size());
  for (const RoadLayout::Road& road : layout.roads)
    spans.push_back({std::min(road.at_m, plan.route.length_m), road.road, verges});
  spans.front().from_m = plan.route.points.front().at_m;
  procgen::add_verges(plan, spans);
}

}  // namespace hairpin::importer
