#include "sources/recorded/recorded_road.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/error.h"
#include "core/floats.h"
#include "core/noise.h"
#include "core/serialise.h"
#include "formats/gpx.h"
#include "sources/generated/roads/composer.h"
#include "sources/recorded/drivable_line.h"
#include "sources/recorded/trace.h"

namespace hairpin {
namespace {

constexpr Fixed recorded_width_m = 7_fx;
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
    Trace trace = trace_of(track);
    if (trace.length_m <= longest.length_m) continue;
    longest = std::move(trace);
    road.name = track.name;
  }
  if (longest.points.empty()) throw Error("{}: it holds no track or route to drive", file_name);
  if (longest.had_jumps)
    road.notices.push_back(
        fmt::format("{}: the recording jumps; the stage is its longest unbroken part", file_name));
  if (longest.length_m > DrivableLine::longest_m) {
    road.notices.push_back(
        fmt::format("{}: the road is {:.1f} km long; the stage is its first {} km", file_name,
                    longest.length_m / 1000, DrivableLine::longest_m / 1000));
    cut_short(longest, DrivableLine::longest_m);
  }
  // From the road itself, so that the file's name and spelling do not change its landscape.
  const std::uint64_t seed = hash_of(centred(longest, 0));
  const DrivableLine line(centred(longest, seed));
  if (line.points.empty())
    throw Error("{}: its longest track has less than 100 m of road", file_name);
  road.plan = plan_line(line, seed);

  return road;
}

}  // namespace hairpin
