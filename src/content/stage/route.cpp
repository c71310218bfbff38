#include "content/stage/route.h"

#include <algorithm>
#include <limits>

namespace hairpin::content {

void Route::measure(std::size_t start_line) {
  points.front().at_m = 0_fx;
  for (std::size_t i = 1; i < points.size(); ++i) {
    points[i].at_m =
        points[i - 1].at_m + distance(flat(points[i - 1].position), flat(points[i].position));
  }
  const Fixed lead_in_m = points[start_line].at_m;
  for (RoutePoint& point : points) point.at_m -= lead_in_m;
}

Fixed Route::wrapped(Fixed at_m) const {
  if (!loop) return std::clamp(at_m, points.front().at_m, points.back().at_m);
  if (at_m >= 0_fx && at_m < length_m) return at_m;
  const std::int64_t rest = at_m.raw() % length_m.raw();
  return Fixed::from_raw(rest < 0 ? rest + length_m.raw() : rest);
}

std::size_t Route::index_at(Fixed at_m) const {
  const Fixed here_m = wrapped(at_m);
  // Most routes have evenly spaced points, so interpolation finds the segment without a search.
  const std::int64_t segments = std::ssize(points) - 1;
  const std::int64_t first = points.front().at_m.raw();
  const auto guess = static_cast<std::size_t>(std::clamp<std::int64_t>(
      quotient((here_m.raw() - first) * segments, points.back().at_m.raw() - first + 1), 0,
      segments - 1));
  const auto holds = [&](std::size_t segment) {
    return segment + 1 < points.size() && points[segment].at_m <= here_m &&
           here_m < points[segment + 1].at_m;
  };
  if (holds(guess)) return guess;
  // Exactly at a point, rounding leaves the guess one too low.
  if (holds(guess + 1)) return guess + 1;
  const auto after =
      std::ranges::upper_bound(points.begin() + 1, points.end() - 1, here_m, {}, &RoutePoint::at_m);
  return after - points.begin() - 1;
}

std::pair<std::size_t, Fixed> Route::segment_at(Fixed at_m) const {
  const std::size_t index = index_at(at_m);
  return {index, ramp(points[index].at_m, points[index + 1].at_m, wrapped(at_m))};
}

Vec3 Route::position_at(Fixed at_m) const {
  const auto [index, fraction] = segment_at(at_m);
  return lerp(points[index].position, points[index + 1].position, fraction);
}

Fixed Route::width_at(Fixed at_m) const {
  const auto [index, fraction] = segment_at(at_m);
  return lerp(points[index].width_m, points[index + 1].width_m, fraction);
}

RouteSample Route::sample(Fixed at_m) const {
  const auto [index, fraction] = segment_at(at_m);
  const RoutePoint& from = points[index];
  const RoutePoint& to = points[index + 1];
  return {.position = lerp(from.position, to.position, fraction),
          .direction = unit(flat(to.position - from.position)),
          .width_m = lerp(from.width_m, to.width_m, fraction),
          .surface = from.surface};
}

Fixed Route::curvature(Fixed at_m, Fixed span_m) const {
  // The angle between two chords that meet at `at_m` is the turn over half the span.
  const Fixed half_m = span_m / 2;
  const Vec2 middle = flat(position_at(at_m));
  const Vec2 before = middle - flat(position_at(at_m - half_m));
  const Vec2 after = flat(position_at(at_m + half_m)) - middle;
  if (before == Vec2{} || after == Vec2{}) return 0_fx;
  return (heading_of(after) - heading_of(before)).radians() / half_m;
}

RoutePosition Route::locate(Vec2 point, Fixed from_m, Fixed to_m) const {
  std::size_t index = index_at(from_m);
  Fixed laps_m = loop ? from_m - wrapped(from_m) : 0_fx;
  std::int64_t min_squared = std::numeric_limits<std::int64_t>::max();
  Fixed at_m;
  bool to_the_left = false;
  do {
    const RoutePoint& from = points[index];
    const RoutePoint& to = points[index + 1];
    const Vec2 a = flat(from.position);
    const Vec2 b = flat(to.position);
    const Fixed fraction = nearest_fraction(a, b, point);
    const Vec2 offset = point - lerp(a, b, fraction);
    if (const std::int64_t squared = wide_dot(offset, offset); squared < min_squared) {
      min_squared = squared;
      at_m = laps_m + lerp(from.at_m, to.at_m, fraction);
      to_the_left = wide_cross(b - a, offset) > 0;
    }
    if (++index == points.size() - 1) {
      if (!loop) break;
      index = 0;
      laps_m += length_m;
    }
  } while (laps_m + points[index].at_m < to_m);
  const Fixed aside_m = Fixed::from_raw(integer_sqrt(min_squared));
  return {at_m, to_the_left ? -aside_m : aside_m};
}

namespace {

bool runs_at(const Route& branch, Fixed at_m) {
  return at_m >= branch.points.front().at_m && at_m <= branch.points.back().at_m;
}

}  // namespace

bool Route::has_branch_at(Fixed at_m) const {
  return std::ranges::any_of(branches,
                             [&](const Route& branch) { return runs_at(branch, wrapped(at_m)); });
}

const Route& Route::road_near(Vec2 point, Fixed at_m) const {
  constexpr Fixed range_m = 8_fx;
  const Fixed here_m = wrapped(at_m);
  const auto gap_m = [&](const Route& road) {
    return abs(road.locate(point, here_m - range_m, here_m + range_m).right_m);
  };
  const Route* nearest = this;
  for (const Route& branch : branches) {
    if (runs_at(branch, here_m) && gap_m(branch) < gap_m(*nearest)) nearest = &branch;
  }
  return *nearest;
}

RouteSample Route::sample_near(Vec2 point, Fixed at_m) const {
  return road_near(point, at_m).sample(wrapped(at_m));
}

RoutePosition Route::follow(Vec2 point, Fixed at_m, Fixed range_m) const {
  const Route& road = road_near(point, at_m);
  const Fixed laps_m = &road == this ? 0_fx : at_m - wrapped(at_m);
  const RoutePosition place = road.locate(point, at_m - laps_m - range_m, at_m - laps_m + range_m);
  return {place.at_m + laps_m, place.right_m};
}

Route Route::via_branches(const std::function<bool(const Route& branch)>& wanted) const {
  Route way = *this;
  way.branches.clear();
  const auto point_at = [&](const RoutePoint& end) {
    return std::ranges::find_if(way.points, [&](const RoutePoint& point) {
      return point.at_m == end.at_m && point.position == end.position;
    });
  };
  for (const Route& branch : branches) {
    const auto leaves = point_at(branch.points.front());
    const auto joins = point_at(branch.points.back());
    if (leaves < joins && joins != way.points.end() && wanted(branch))
      way.points.insert(way.points.erase(leaves, joins + 1), branch.points.begin(),
                        branch.points.end());
  }
  return way;
}

Fixed Route::ascent_m() const {
  Fixed ascent_m;
  for (std::size_t i = index_at(0_fx); i + 1 < points.size() && points[i].at_m < length_m; ++i) {
    ascent_m += std::max(points[i + 1].position.y - points[i].position.y, 0_fx);
  }
  return ascent_m;
}

}  // namespace hairpin::content
