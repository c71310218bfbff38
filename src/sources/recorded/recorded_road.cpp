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

constexpr int part_of_long_road_m = 25'000;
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

/// Fills in all of `line` but its points.
Trace longest_trace(std::string_view gpx, const std::string& file_name, RecordedLine& line) {
  Trace longest;
  int roads = 0;
  for (const GpxTrack& track : read_gpx(gpx, file_name)) {
    Trace trace = trace_of(track);
    roads += trace.length_m > 100 ? 1 : 0;
    if (trace.length_m <= longest.length_m) continue;
    longest = std::move(trace);
    line.name = track.name;
  }
  if (longest.points.empty()) throw Error("{}: it holds no track or route to drive", file_name);
  if (roads > 1)
    line.notices.push_back(
        fmt::format("{}: it holds {} tracks; the stage is the longest", file_name, roads));
  if (longest.had_jumps)
    line.notices.push_back(
        fmt::format("{}: the recording jumps; the stage is its longest unbroken part", file_name));
  return longest;
}

void take_points(const Trace& trace, RecordedLine& line) {
  line.seed = hash_of(centred(trace, 0));
  line.points = centred(trace, line.seed);
}

}  // namespace

RecordedLine read_recorded_line(std::string_view gpx, const std::string& file_name, double from_m,
                                std::optional<double> to_m) {
  RecordedLine line;
  Trace trace = longest_trace(gpx, file_name, line);
  const double end_m = std::min(to_m.value_or(trace.length_m), trace.length_m);
  if (from_m >= end_m)
    throw Error("{}: the road is only {:.1f} km long", file_name, trace.length_m / 1000);
  if (end_m - from_m > longest_stage_m + 1)
    throw Error(
        "{}: the road is {:.1f} km long and a stage may be 30; choose a part, such as --from {:g} "
        "--to {:g}",
        file_name, trace.length_m / 1000, from_m / 1000, (from_m + longest_stage_m) / 1000);
  cut_short(trace, end_m);
  std::ranges::reverse(trace.points);
  cut_short(trace, end_m - from_m);
  std::ranges::reverse(trace.points);
  take_points(trace, line);
  return line;
}

void complete_plan(RoadPlan& plan, const std::vector<bool>& crowded) {
  Route& route = plan.route;
  route.splits_m = even_splits_m(route);
  route.starts = {start_behind(route, 0_fx)};
  for (std::size_t index = 0; index < crowded.size(); ++index) {
    if (!crowded[index]) continue;
    const Fixed at_m = route.points[index].at_m;
    if (plan.stretches.empty() || plan.stretches.back().to_m < at_m - 100_fx)
      plan.stretches.push_back({Stretch::Kind::hairpin_ladder, at_m});
    plan.stretches.back().to_m = at_m;
  }
}

std::optional<RoadPlan> plan_line(std::vector<Vec3> points, const RoadMaking& making,
                                  int longest_m) {
  const DrivableLine line(std::move(points), making.width_m, longest_m);
  if (line.points.empty()) return std::nullopt;
  RoadPlan plan{.country = making.country, .seed = making.seed};
  Route& route = plan.route;
  for (const Vec3 point : line.points)
    route.points.push_back(
        {.position = point, .width_m = making.width_m, .surface = making.surface});
  route.measure(DrivableLine::lead_in_points);
  route.length_m = route.points[route.points.size() - 1 - DrivableLine::run_off_points].at_m;
  complete_plan(plan, line.crowded);
  return plan;
}

RecordedRoad plan_recorded_road(std::string_view gpx, const std::string& file_name) {
  RecordedLine line;
  Trace trace = longest_trace(gpx, file_name, line);
  const bool too_long = trace.length_m > longest_stage_m;
  if (too_long) {
    line.notices.push_back(
        fmt::format("{}: the road is {:.1f} km long; the stage is its first 25 km. For another "
                    "part: hairpin import --from 25 --to 55",
                    file_name, trace.length_m / 1000));
    cut_short(trace, part_of_long_road_m);
  }
  take_points(trace, line);
  auto plan =
      plan_line(line.points, {.seed = line.seed}, too_long ? part_of_long_road_m : longest_stage_m);
  if (!plan) throw Error("{}: its longest track has less than 100 m of road", file_name);
  return {line.name, std::move(*plan), line.notices};
}

}  // namespace hairpin
