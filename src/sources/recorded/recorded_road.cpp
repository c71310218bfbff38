#include "sources/recorded/recorded_road.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/floats.h"
#include "core/noise.h"
#include "core/serialise.h"
#include "formats/gpx.h"
#include "sources/generated/roads/composer.h"
#include "sources/recorded/drivable_line.h"

// Doubles are only added, multiplied, divided and rooted here, which every machine does alike.

namespace hairpin {
namespace {

constexpr double metres_per_degree = 111'195;
constexpr Fixed recorded_width_m = 7_fx;
/// Points nearer together than this are the recorder's jitter at a stop.
constexpr double least_move_m = 6;

struct Trace {
  std::vector<glm::dvec3> points;  ///< East, up and south of the first.
  bool has_heights = false;
  double length_m = 0;
};

Trace project(const GpxTrack& track) {
  Trace trace;
  if (track.points.empty()) return trace;
  const GpxPoint& first = track.points.front();
  const double east_scale =
      static_cast<double>(fine_cos(Angle::from_degrees(to_fixed(first.latitude_deg)))) /
      (1 << fine_bits);
  const auto measured = std::ranges::find_if(
      track.points, [](const GpxPoint& point) { return point.height_m.has_value(); });
  trace.has_heights = measured != track.points.end();
  double height_m = trace.has_heights ? *measured->height_m : 0;
  glm::dvec3 last{};
  for (const GpxPoint& point : track.points) {
    height_m = point.height_m.value_or(height_m);
    const glm::dvec3 place(std::remainder(point.longitude_deg - first.longitude_deg, 360.0) *
                               east_scale * metres_per_degree,
                           height_m, (first.latitude_deg - point.latitude_deg) * metres_per_degree);
    const double moved_m = glm::length(glm::dvec2(place.x - last.x, place.z - last.z));
    if (!trace.points.empty() && moved_m < least_move_m) continue;
    const double room_m = longest_recorded_road_m - trace.length_m;
    if (room_m > 0)
      trace.points.push_back(moved_m <= room_m ? place : glm::mix(last, place, room_m / moved_m));
    trace.length_m += moved_m;
    last = place;
  }
  return trace;
}

std::vector<Vec3> centred(const Trace& trace, std::uint64_t seed) {
  constexpr Fixed invented_hills_m = 9_fx;
  glm::dvec3 low = trace.points.front();
  glm::dvec3 high = low;
  for (const glm::dvec3& point : trace.points) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  std::vector<Vec3> line;
  for (const glm::dvec3& point : trace.points) {
    const glm::dvec3 place = point - (low + high) / 2.0;
    const Vec2 map{to_fixed(place.x), to_fixed(place.z)};
    line.push_back(at_height(map, trace.has_heights
                                      ? to_fixed(point.y)
                                      : invented_hills_m * layered_noise(seed, map, 260_fx, 2)));
  }
  return line;
}

RoadPlan plan_line(const DrivableLine& line, std::uint64_t seed) {
  RoadPlan plan{.country = Country::france, .seed = seed};
  Route& route = plan.route;
  for (const Vec3 point : line.points)
    route.points.push_back(
        {.position = point, .width_m = recorded_width_m, .surface = Surface::tarmac});
  route.measure(DrivableLine::lead_in_points);
  route.length_m = route.points[route.points.size() - 1 - DrivableLine::run_off_points].at_m;
  route.splits_m = even_splits_m(route);
  route.starts = {start_behind(route, 0_fx)};
  for (std::size_t index = 0; index < line.crowded.size(); ++index) {
    if (!line.crowded[index]) continue;
    const Fixed at_m = route.points[index].at_m;
    if (plan.stretches.empty() || plan.stretches.back().to_m < at_m - 100_fx)
      plan.stretches.push_back({Stretch::Kind::hairpin_ladder, at_m});
    plan.stretches.back().to_m = at_m;
  }
  return plan;
}

}  // namespace

RecordedRoad plan_recorded_road(std::string_view gpx, const std::string& file_name) {
  RecordedRoad road;
  Trace longest;
  for (const GpxTrack& track : read_gpx(gpx, file_name)) {
    Trace trace = project(track);
    if (trace.length_m <= longest.length_m) continue;
    longest = std::move(trace);
    road.name = track.name;
  }
  if (longest.points.empty()) throw Error("{}: it holds no track or route to drive", file_name);
  // From the road itself, so that the file's name and spelling do not change its landscape.
  const std::uint64_t seed = hash_of(centred(longest, 0));
  const DrivableLine line(centred(longest, seed));
  if (line.points.empty())
    throw Error("{}: its longest track has less than 100 m of road", file_name);
  road.plan = plan_line(line, seed);
  road.recorded_m = longest.length_m;
  return road;
}

}  // namespace hairpin
