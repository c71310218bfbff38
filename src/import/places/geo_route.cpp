#include "import/places/geo_route.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <utility>

#include "core/error.h"
#include "import/places/recorded_road.h"
#include "import/places/road_network.h"

namespace hairpin::importer {
namespace {

double ground_distance_m(formats::GeoPoint from, formats::GeoPoint to) {
  return glm::length(LocalPlane(from).project(to));
}

/// Returns the nearest foot on each of the few nearest ways. The very nearest may lead nowhere.
std::vector<RoadNetwork::Foot> ways_near(const RoadNetwork& network, glm::dvec2 point) {
  constexpr double range_m = 500;
  constexpr std::size_t max_ways = 4;
  std::vector<RoadNetwork::Foot> ways;
  for (const RoadNetwork::Foot& foot : network.feet_near(point, range_m)) {
    const auto way_of = [&](const RoadNetwork::Foot& of) { return network.edges()[of.edge].way; };
    if (ways.size() < max_ways && std::ranges::find(ways, way_of(foot), way_of) == ways.end())
      ways.push_back(foot);
  }
  return ways;
}

/// Extends `line` from one of `starts` to one of `ends`, and returns the end that it reached.
std::optional<RoadNetwork::Foot> extend_along_roads(Polyline& line, const RoadNetwork& network,
                                                    std::span<const RoadNetwork::Foot> starts,
                                                    std::span<const RoadNetwork::Foot> ends) {
  for (const RoadNetwork::Foot& start : starts) {
    for (const RoadNetwork::Foot& end : ends) {
      const auto path = network.path(start, end, std::numeric_limits<double>::infinity(), true);
      if (!path) continue;
      line.insert(line.end(), path->points.begin(), path->points.end());
      return end;
    }
  }
  return std::nullopt;
}

}  // namespace

double GeoRoute::length_m() const {
  double sum_m = 0;
  for (std::size_t index = 1; index < points.size(); ++index)
    sum_m += ground_distance_m(points[index - 1], points[index]);
  return sum_m;
}

GeoRoute GeoRoute::part(double from_m, double to_m) const {
  GeoRoute kept{.name = name, .notices = notices};
  const auto keep = [&](std::size_t index, double fraction) {
    const LocalPlane plane(points[index - 1]);
    kept.points.push_back(plane.unproject(plane.project(points[index]) * fraction));
    if (!heights_m.empty())
      kept.heights_m.push_back(std::lerp(heights_m[index - 1], heights_m[index], fraction));
  };
  double at_m = 0;
  for (std::size_t index = 1; index < points.size() && at_m < to_m && from_m < to_m; ++index) {
    const double piece_m = ground_distance_m(points[index - 1], points[index]);
    if (piece_m > 0 && at_m + piece_m > from_m) {
      if (kept.points.empty()) keep(index, std::max(from_m - at_m, 0.0) / piece_m);
      keep(index, std::min((to_m - at_m) / piece_m, 1.0));
    }
    at_m += piece_m;
  }
  if (kept.points.empty()) throw Error("no road lies between that start and that finish");
  return kept;
}

GeoRoute GeoRoute::reversed() const {
  GeoRoute back = *this;
  std::ranges::reverse(back.points);
  std::ranges::reverse(back.heights_m);
  return back;
}

formats::GeoBox GeoRoute::near_area() const {
  return formats::GeoBox::around(points).grown(near_margin_m + 200);
}

formats::GeoBox GeoRoute::horizon_area() const {
  return formats::GeoBox::around(points).grown(content::Geography::horizon_m + 500);
}

GeoRoute read_geo_route(std::string_view bytes, const std::string& file_name,
                        const RouteOptions& options) {
  RecordedLine line;
  const Trace trace = chosen_trace(bytes, file_name, options, line);
  GeoRoute route{.name = std::move(line.name), .notices = std::move(line.notices)};
  const LocalPlane plane({trace.origin.latitude_deg, trace.origin.longitude_deg});
  for (const glm::dvec3& point : trace.points) {
    route.points.push_back(plane.unproject({point.x, point.z}));
    if (trace.has_heights) route.heights_m.push_back(point.y);
  }
  return route;
}

formats::GeoBox area_for_via(std::span<const formats::GeoPoint> via) {
  // A road may wander this far from the places that it joins.
  constexpr double min_detour_m = 4000, detour_per_m = 0.4;
  double length_m = 0;
  for (std::size_t index = 1; index < via.size(); ++index)
    length_m += ground_distance_m(via[index - 1], via[index]);
  if (length_m > 2 * longest_stage_m)
    throw Error("those places are {:.0f} km apart, and a stage may be 30", length_m / 1000);
  return formats::GeoBox::around(via).grown(std::max(min_detour_m, detour_per_m * length_m));
}

GeoRoute route_via(const formats::OsmMap& map, std::span<const formats::GeoPoint> via) {
  const LocalPlane plane(formats::GeoBox::around(via).middle());
  const RoadNetwork network(map, plane, 2 * longest_stage_m);
  Polyline line;
  std::vector<RoadNetwork::Foot> starts;
  for (std::size_t index = 0; index < via.size(); ++index) {
    std::vector<RoadNetwork::Foot> ends = ways_near(network, plane.project(via[index]));
    if (ends.empty() && !map.bounds.contains(via[index]) &&
        map.bounds.contains({via[index].longitude_deg, via[index].latitude_deg}))
      throw Error("{}: place {} is on it only if its numbers are swapped; give the latitude first",
                  map.file_name, index + 1);
    if (ends.empty() && !map.bounds.contains(via[index]))
      throw Error("{}: it is a map of another area: it is centred on {}, and place {} is at {}",
                  map.file_name, formats::place_text(map.bounds.middle()), index + 1,
                  formats::place_text(via[index]));
    if (ends.empty())
      throw Error("{}: it has no road within 500 m of place {}", map.file_name, index + 1);
    if (index > 0) {
      const auto reached = extend_along_roads(line, network, starts, ends);
      if (!reached)
        throw Error(
            "{}: none of its roads leads from place {} to place {}; if the way is a long "
            "detour, add a place on it",
            map.file_name, index, index + 1);
      ends = {*reached};
    }
    starts = std::move(ends);
  }
  GeoRoute route;
  for (const glm::dvec2 point : line) route.points.push_back(plane.unproject(point));
  return route;
}

}  // namespace hairpin::importer
