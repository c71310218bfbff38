#include "procgen/roads/corners.h"

#include <algorithm>
#include <cstddef>
#include <span>

#include "content/stage/road_plan.h"
#include "procgen/roads/road_style.h"

namespace hairpin::procgen {
namespace {

Corner measure_corner(const content::Route& route, std::span<const content::RoutePoint> points,
                      std::span<const Fixed> curvatures) {
  constexpr Fixed car_width_m = 1.8_fx;
  Fixed turn_rad, max_curvature;
  for (const Fixed curvature : curvatures) {
    turn_rad += abs(curvature) * content::RoadPlan::point_spacing_m;
    max_curvature = std::max(max_curvature, abs(curvature));
  }
  // The apex is the middle of the tightest part, which is late in a bend that tightens.
  const auto is_tight = [&](Fixed curvature) { return abs(curvature) >= max_curvature * 0.8_fx; };
  const auto first = std::ranges::find_if(curvatures, is_tight);
  const auto last = std::find_if_not(first, curvatures.end(), is_tight);
  const content::RoutePoint& apex = points[first - curvatures.begin() + (last - first) / 2];

  // An arc from the outside edge, past the inside of the apex, to the outside edge again.
  const Angle half_turn = Angle::from_radians(std::clamp(turn_rad / 2, 0.1_fx, pi / 2));
  const Fixed spare_m = std::max(route.width_at(apex.at_m) - car_width_m, 0_fx);
  const Fixed radius_m = 1_fx / max_curvature - spare_m / 2 + spare_m / (1_fx - cos(half_turn));
  return {.from_m = points.front().at_m,
          .apex_m = apex.at_m,
          .to_m = points.back().at_m,
          .inside = curvatures.front() > 0_fx ? content::Side::left : content::Side::right,
          .turn_deg = std::min(turn_rad, pi * 2) * 180 / pi,
          .line_radius_m = radius_m * (bend_radius_m(1, content::Surface::gravel) /
                                       bend_radius_m(1, apex.surface))};
}

}  // namespace

std::vector<Corner> find_corners(const content::Route& route) {
  constexpr Fixed span_m = 16_fx, min_curvature = 1_fx / 220, min_turn_deg = 24_fx;
  std::vector<Fixed> curvatures;
  curvatures.reserve(route.points.size());
  for (const content::RoutePoint& point : route.points)
    curvatures.push_back(route.curvature(point.at_m, span_m));
  const auto way = [&](std::size_t index) {
    return abs(curvatures[index]) < min_curvature ? 0 : sign(curvatures[index]);
  };
  std::vector<Corner> corners;
  for (std::size_t first = 0, end = 0; first < curvatures.size(); first = end) {
    while (end < curvatures.size() && way(end) == way(first)) ++end;
    if (way(first) == 0) continue;
    const Corner corner = measure_corner(route, std::span(route.points).subspan(first, end - first),
                                         std::span(curvatures).subspan(first, end - first));
    if (corner.turn_deg >= min_turn_deg && corner.from_m >= 0_fx && corner.to_m <= route.length_m)
      corners.push_back(corner);
  }
  return corners;
}

}  // namespace hairpin::procgen
