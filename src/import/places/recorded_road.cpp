#include "import/places/recorded_road.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/error.h"
#include "core/io/serialise.h"
#include "core/math/floats.h"
#include "core/math/noise.h"
#include "import/places/drivable_line.h"
#include "import/places/track_choice.h"
#include "procgen/roads/stage_road.h"
#include "procgen/roads/verges.h"

namespace hairpin::importer {
namespace {

constexpr int part_of_long_road_m = 25'000;

std::vector<Vec3> centred(const Trace& trace, std::uint64_t seed) {
  constexpr Fixed noise_amplitude_m = 9_fx;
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
                                      : noise_amplitude_m * fractal_noise(seed, map, 260_fx, 2)));
  }
  return line;
}

void take_points(const Trace& trace, RecordedLine& line) {
  line.seed = hash_of(centred(trace, 0));
  line.points = centred(trace, line.seed);
}

}  // namespace

Trace chosen_trace(std::string_view bytes, const std::string& file_name,
                   const RouteOptions& options, RecordedLine& line) {
  TrackList list(bytes, file_name);
  const std::size_t index = options.track.empty() ? list.longest() : list.find(options.track);
  const TrackList::Entry& track = list.tracks[index];
  if (!track.is_drivable())
    throw Error("{}: {} has less than {} m of road", file_name,
                options.track.empty() ? "its longest track" : fmt::format("track {}", index + 1),
                min_road_m);
  line.name = track.name;
  line.track_number = index == list.longest() ? 0 : index + 1;
  line.notices = list.notices;
  const auto notice = [&](const std::string& text) {
    line.notices.push_back(fmt::format("{}: {}", file_name, text));
  };
  if (options.track.empty() &&
      std::ranges::count_if(list.tracks, &TrackList::Entry::is_drivable) > 1)
    notice(fmt::format("the stage is track {}, the longest; --track chooses from {}", index + 1,
                       list.summary()));
  Trace trace = track.trace;
  if (trace.had_jumps) notice("the recording jumps; the stage is its longest unbroken part");
  if (trace.outlier_points > 0)
    notice(fmt::format("stray points are left out ({})", trace.outlier_points));
  if (options.heights != HeightSource::file) {
    for (glm::dvec3& point : trace.points) point.y = 0;
    trace.has_heights = options.heights == HeightSource::level;
  } else if (trace.outlier_heights > 0) {
    notice(fmt::format("heights that no road could have are replaced ({})", trace.outlier_heights));
  }
  return trace;
}

RecordedLine read_recorded_line(std::string_view bytes, const std::string& file_name, double from_m,
                                std::optional<double> to_m, const RouteOptions& options) {
  RecordedLine line;
  Trace trace = chosen_trace(bytes, file_name, options, line);
  const double end_m = std::min(to_m.value_or(trace.length_m), trace.length_m);
  if (from_m >= end_m)
    throw Error("{}: the road is only {:.1f} km long", file_name, trace.length_m / 1000);
  if (end_m - from_m > longest_stage_m + 1)
    throw Error(
        "{}: the road is {:.1f} km long and a stage may be 30; choose a part, such as --from {:g} "
        "--to {:g}",
        file_name, trace.length_m / 1000, from_m / 1000, (from_m + longest_stage_m) / 1000);
  truncate_trace(trace, end_m);
  std::ranges::reverse(trace.points);
  truncate_trace(trace, end_m - from_m);
  std::ranges::reverse(trace.points);
  take_points(trace, line);
  return line;
}

void complete_plan(content::RoadPlan& plan, const std::vector<bool>& crowded) {
  content::Route& route = plan.route;
  route.splits_m = procgen::even_splits_m(route);
  route.starts = {procgen::start_behind(route, 0_fx)};
  for (std::size_t index = 0; index < crowded.size(); ++index) {
    if (!crowded[index]) continue;
    const Fixed at_m = route.points[index].at_m;
    if (plan.stretches.empty() || plan.stretches.back().to_m < at_m - 100_fx)
      plan.stretches.push_back({content::Stretch::Kind::hairpin_ladder, at_m});
    plan.stretches.back().to_m = at_m;
  }
}

std::optional<content::RoadPlan> plan_line(std::vector<Vec3> points, const RoadSettings& settings,
                                           int longest_m) {
  const DrivableLine line(std::move(points), settings.width_m, longest_m);
  if (line.points.empty()) return std::nullopt;
  content::RoadPlan plan{.country = settings.country, .seed = settings.seed};
  content::Route& route = plan.route;
  for (const Vec3 point : line.points)
    route.points.push_back(
        {.position = point, .width_m = settings.width_m, .surface = settings.surface});
  route.measure(DrivableLine::lead_in_points);
  route.length_m = route.points[route.points.size() - 1 - DrivableLine::run_off_points].at_m;
  complete_plan(plan, line.crowded);
  procgen::add_verges(plan);
  return plan;
}

RecordedRoad plan_recorded_road(std::string_view bytes, const std::string& file_name,
                                const RouteOptions& options) {
  RecordedLine line;
  Trace trace = chosen_trace(bytes, file_name, options, line);
  const bool too_long = trace.length_m > longest_stage_m;
  if (too_long) {
    line.notices.push_back(
        fmt::format("{}: the road is {:.1f} km long; the stage is its first 25 km. For another "
                    "part: hairpin import --from 25 --to 55",
                    file_name, trace.length_m / 1000));
    truncate_trace(trace, part_of_long_road_m);
  }
  take_points(trace, line);
  auto plan =
      plan_line(line.points, {.seed = line.seed}, too_long ? part_of_long_road_m : longest_stage_m);
  if (!plan) throw Error("{}: it has less than {} m of road", file_name, min_road_m);
  return {line.name, line.track_number, std::move(*plan), line.notices};
}

}  // namespace hairpin::importer
