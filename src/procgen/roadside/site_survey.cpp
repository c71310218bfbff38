#include "procgen/roadside/site_survey.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace hairpin::procgen {

SiteSurvey::SiteSurvey(const content::RoadPlan& plan) : plan_(plan), route_(plan.route) {
  std::vector<Rect> bounds;
  for (const content::RoutePoint& point : route_.points) {
    const content::RoadClass road = plan.section_at(point.at_m).road;
    sites_.push_back({.road = road,
                      .street = road == content::RoadClass::street,
                      .yard = road == content::RoadClass::yard});
    if (&point == &route_.points.back()) continue;
    bounds.push_back(Rect::around(
        flat(point.position), point.width_m / 2 + range_m + content::RoadPlan::point_spacing_m));
  }
  segment_index_ = CellIndex(bounds, 4);
  for (const content::Stretch& stretch : plan.stretches) mark(stretch);
}

void SiteSurvey::mark(const content::Stretch& stretch) {
  using Kind = content::Stretch::Kind;
  const auto& points = route_.points;
  const auto first =
      std::ranges::lower_bound(points, stretch.from_m, {}, &content::RoutePoint::at_m);
  for (auto point = first; point != points.end() && point->at_m < stretch.to_m; ++point) {
    Site& site = sites_[point - points.begin()];
    switch (stretch.kind) {
      case Kind::bridge: site.bridge = true; break;
      case Kind::tunnel: site.tunnel = true; break;
      case Kind::chicane: site.chicane = true; break;
      case Kind::arena: site.arena = true; break;
      case Kind::village: site.street = true; break;
      case Kind::farmyard: site.yard = true; break;
      case Kind::open: site.open = true; break;
      case Kind::cut: site.cut[stretch.rightwards() > 0] = true; break;
      default: break;
    }
  }
}

Vec2 SiteSurvey::direction_at(Fixed at_m) const {
  const Fixed here_m = route_.wrapped(at_m);
  return unit(flat(route_.position_at(here_m + 3_fx) - route_.position_at(here_m - 3_fx)));
}

Vec2 SiteSurvey::point_at(RoadsidePosition position) const {
  const Fixed out_m = route_.width_at(position.at_m) / 2 + position.from_edge_m;
  return flat(route_.position_at(position.at_m)) +
         right_of(direction_at(position.at_m)) * out_m * position.side;
}

RoadsidePosition SiteSurvey::nearest(Vec2 point) const {
  RoadsidePosition best{.from_edge_m = range_m};
  for (const std::uint32_t segment : segment_index_.at(point)) {
    const content::RoutePoint& from = route_.points[segment];
    const content::RoutePoint& to = route_.points[segment + 1];
    const Vec2 a = flat(from.position), b = flat(to.position);
    const Fixed reach_m = best.from_edge_m + std::max(from.width_m, to.width_m) / 2;
    if (!Rect::around(a, 0_fx).including(b).grown(reach_m).contains(point)) continue;
    const Fixed fraction = nearest_fraction(a, b, point);
    const Fixed from_edge_m =
        distance(point, lerp(a, b, fraction)) - lerp(from.width_m, to.width_m, fraction) / 2;
    if (from_edge_m >= best.from_edge_m) continue;
    best = {lerp(from.at_m, to.at_m, fraction), wide_cross(b - a, point - a) > 0 ? -1 : 1,
            from_edge_m};
  }
  return best;
}

RouteRange SiteSurvey::clipped(Fixed from_m, Fixed to_m) const {
  const Fixed last_m = route_.points.back().at_m;
  const Fixed first_m = std::clamp(from_m, route_.points.front().at_m, last_m);
  return {first_m, std::clamp(to_m, first_m, last_m)};
}

std::vector<RouteRange> SiteSurvey::ranges_where(const std::function<bool(Fixed)>& wanted) const {
  std::vector<RouteRange> ranges;
  for (std::size_t index = 0; index + 1 < route_.points.size(); ++index) {
    const Fixed at_m = route_.points[index].at_m;
    if (!wanted(at_m)) continue;
    if (ranges.empty() || ranges.back().to_m != at_m) ranges.push_back({at_m});
    ranges.back().to_m = route_.points[index + 1].at_m;
  }
  return ranges;
}

std::vector<RouteRange> SiteSurvey::ranges_of(bool Site::* flag) const {
  return ranges_where([&](Fixed at_m) { return site_at(at_m).*flag; });
}

content::Verge SiteSurvey::verge_at(Fixed at_m, int side) const {
  return plan_.section_at(route_.wrapped(at_m))
      .verge(side > 0 ? content::Side::right : content::Side::left);
}

bool SiteSurvey::must_stay_clear(RoadsidePosition position) const {
  constexpr Fixed shoulder_end_m = 1.25_fx, cut_end_m = 10_fx;
  const auto [at_m, side, from_edge_m] = position;
  if (from_edge_m >= range_m) return false;
  const Site& site = site_at(at_m);
  if (site.bridge || site.tunnel || (is_cut(at_m, side) && from_edge_m < cut_end_m)) return true;
  if (from_edge_m < shoulder_end_m) return false;
  const content::Verge verge = verge_at(at_m, side);
  return verge == content::Verge::drop ||
         (verge == content::Verge::ditch && from_edge_m < ditch_end_m);
}

bool SiteSurvey::is_crash_zone(Fixed at_m, int side) const {
  constexpr Fixed min_curvature = 1_fx / 160;
  constexpr Fixed landing_m = 50_fx;
  // A car leaves the road on the outside of a bend, up to about 40 m after it lost its grip.
  for (const Fixed back_m : {0_fx, 20_fx, 40_fx}) {
    if (route_.curvature(at_m - back_m, 24_fx) * side > min_curvature) return true;
  }
  return std::ranges::any_of(plan_.stretches, [&](const content::Stretch& stretch) {
    if (stretch.kind != content::Stretch::Kind::jump) return false;
    const RouteRange jump = clipped(stretch.from_m, stretch.to_m);
    return at_m > jump.middle_m() + 10_fx && at_m < jump.to_m + landing_m;
  });
}

}  // namespace hairpin::procgen
