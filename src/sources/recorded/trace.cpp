#include "sources/recorded/trace.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>

#include "core/floats.h"

// Doubles are only added, multiplied, divided and rooted here, which every machine does alike.

namespace hairpin {
namespace {

constexpr double metres_per_degree = 111'195;
constexpr double least_move_m = 6;
/// More wandering than this within a circle is a stop: no hairpin has so much road in it.
constexpr double stop_radius_m = 30;
constexpr double most_wandering_m = 100;
/// A gap is a jump if it is this long, and this many times the usual gap.
constexpr double shortest_jump_m = 1000;
constexpr double jump_ratio = 20;

/// East and south of `origin`, in metres.
glm::dvec2 offset_m(const GpxPoint& origin, const GpxPoint& point) {
  const double east_scale =
      static_cast<double>(fine_cos(Angle::from_degrees(to_fixed(origin.latitude_deg)))) /
      (1 << fine_bits);
  return glm::dvec2(std::remainder(point.longitude_deg - origin.longitude_deg, 360.0) * east_scale,
                    origin.latitude_deg - point.latitude_deg) *
         metres_per_degree;
}

double apart_m(glm::dvec3 a, glm::dvec3 b) { return glm::length(glm::dvec2(a.x - b.x, a.z - b.z)); }

std::span<const GpxPoint> longest_unbroken(std::span<const GpxPoint> points) {
  std::vector<double> gaps_m;
  for (std::size_t index = 1; index < points.size(); ++index)
    gaps_m.push_back(glm::length(offset_m(points[index - 1], points[index])));
  if (gaps_m.empty()) return points;
  std::vector<double> sorted_m = gaps_m;
  std::ranges::stable_sort(sorted_m);
  const double jump_m = std::max(shortest_jump_m, jump_ratio * sorted_m[sorted_m.size() / 2]);

  std::span<const GpxPoint> longest;
  double longest_m = -1;
  for (std::size_t first = 0, last = 0; first < points.size(); first = ++last) {
    double length_m = 0;
    for (; last < gaps_m.size() && gaps_m[last] < jump_m; ++last) length_m += gaps_m[last];
    if (length_m > longest_m) longest = points.subspan(first, last + 1 - first);
    longest_m = std::max(longest_m, length_m);
  }
  return longest;
}

/// If the line has only wandered about near its end, takes that away and gives the middle of it.
std::optional<glm::dvec3> remove_stop(std::vector<glm::dvec3>& line) {
  std::size_t first = line.size() - 1;
  double wandered_m = 0;
  glm::dvec3 sum = line.back();
  for (; first > 0 && apart_m(line[first - 1], line.back()) < stop_radius_m; --first) {
    wandered_m += apart_m(line[first - 1], line[first]);
    sum += line[first - 1];
  }
  if (wandered_m < most_wandering_m) return std::nullopt;
  const glm::dvec3 middle = sum / static_cast<double>(line.size() - first);
  line.resize(std::max<std::size_t>(first, 1));
  return middle;
}

}  // namespace

Trace trace_of(const GpxTrack& track) {
  const std::span<const GpxPoint> points = longest_unbroken(track.points);
  const auto measured = std::ranges::find_if(
      points, [](const GpxPoint& point) { return point.height_m.has_value(); });
  Trace trace{.has_heights = measured != points.end(),
              .had_jumps = points.size() < track.points.size()};
  double height_m = trace.has_heights ? *measured->height_m : 0;
  std::optional<glm::dvec3> stop;
  for (const GpxPoint& point : points) {
    height_m = point.height_m.value_or(height_m);
    const glm::dvec2 map = offset_m(points.front(), point);
    const glm::dvec3 place(map.x, height_m, map.y);
    if (stop && apart_m(place, *stop) < stop_radius_m) continue;
    if (!trace.points.empty() && apart_m(place, trace.points.back()) < least_move_m) continue;
    trace.points.push_back(place);
    stop = remove_stop(trace.points);
  }
  for (std::size_t index = 1; index < trace.points.size(); ++index)
    trace.length_m += apart_m(trace.points[index - 1], trace.points[index]);
  return trace;
}

void cut_short(Trace& trace, double most_m) {
  for (std::size_t index = 1; index < trace.points.size(); ++index) {
    const double gap_m = apart_m(trace.points[index - 1], trace.points[index]);
    if (gap_m > most_m) {
      trace.points[index] = glm::mix(trace.points[index - 1], trace.points[index], most_m / gap_m);
      trace.points.resize(index + 1);
    }
    most_m -= gap_m;
  }
}

}  // namespace hairpin
