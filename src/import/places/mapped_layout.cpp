#include "import/places/mapped_layout.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "core/math/cell_index.h"
#include "import/places/map_matching.h"

namespace hairpin::importer {
namespace {

using RoadsUnder = std::vector<std::optional<MappedRoad>>;

Fixed half_metres(double metres) { return to_fixed(std::round(metres * 2) / 2); }

std::vector<RoadLayout::Road> roads_along(const content::Route& route, const RoadsUnder& under) {
  // A road must last for this many points to count, so that a crossing one does not.
  constexpr int min_points = 12;
  const auto kind_of = [](const RoadLayout::Road& road) {
    return std::tuple(road.road, road.width_m, road.surface);
  };
  std::vector<RoadLayout::Road> roads;
  RoadLayout::Road run;
  int run_points = 0;
  for (std::size_t index = 0; index < under.size(); ++index) {
    const std::optional<MappedRoad>& mapped = under[index];
    if (!mapped || route.points[index].at_m < 0_fx || route.points[index].at_m > route.length_m)
      continue;
    const RoadLayout::Road here{route.points[index].at_m, mapped->road,
                                half_metres(mapped->width_m), mapped->surface};
    if (run_points == 0 || kind_of(here) != kind_of(run)) {
      run = here;
      run_points = 0;
    }
    if (++run_points == min_points && (roads.empty() || kind_of(roads.back()) != kind_of(run)))
      roads.push_back(run);
  }
  if (roads.empty()) roads.emplace_back();
  roads.front().at_m = 0_fx;
  return roads;
}

/// Adds a stretch for each run of points for which `holds(index)`, and closes short gaps.
void add_runs(RoadLayout& layout, const content::Route& route, content::Stretch::Kind kind,
              Fixed max_gap_m, Fixed min_length_m, auto holds) {
  constexpr Fixed margin_m = content::RoadPlan::point_spacing_m;
  std::vector<content::Stretch> runs;
  for (std::size_t index = 0; index < route.points.size(); ++index) {
    if (!holds(index)) continue;
    const Fixed at_m = std::clamp(route.points[index].at_m, margin_m, route.length_m);
    if (runs.empty() || at_m - runs.back().to_m > max_gap_m)
      runs.push_back({kind, at_m - margin_m});
    runs.back().to_m = at_m + margin_m;
  }
  for (const content::Stretch& run : runs) {
    if (run.to_m - run.from_m >= min_length_m) layout.stretches.push_back(run);
  }
}

void add_villages(RoadLayout& layout, const content::Route& route, const RoadsUnder& under,
                  const content::Geography& geography) {
  constexpr Fixed range_m = 36_fx;
  constexpr int min_houses = 3;
  std::vector<Rect> ranges;
  for (const content::MappedBuilding& building : geography.buildings) {
    if (building.storeys > 0) ranges.push_back(Rect::around(building.middle, range_m));
  }
  const CellIndex index(ranges, 6);
  add_runs(layout, route, content::Stretch::Kind::village, 60_fx, 80_fx, [&](std::size_t point) {
    if (under[point].value_or(MappedRoad()).tunnel) return false;
    const Vec2 place = flat(route.points[point].position);
    const auto houses = std::ranges::count_if(
        index.at(place), [&](std::uint32_t house) { return ranges[house].contains(place); });
    return houses >= min_houses || geography.cover_at(place) == content::LandCover::built;
  });
}

/// Returns the point that lies `length_m` along a road from `node`, unless the road ends sooner.
std::optional<glm::dvec2> follow_road(const RoadNetwork& network, std::size_t node,
                                      std::size_t edge, double length_m) {
  constexpr int max_edges = 32;
  for (int count = 0; count < max_edges; ++count) {
    const glm::dvec2 from = network.nodes()[node].position;
    node = network.edges()[edge].other_end(node);
    const RoadNetwork::Node& to = network.nodes()[node];
    const double edge_m = glm::distance(from, to.position);
    if (edge_m > length_m) return glm::mix(from, to.position, length_m / edge_m);
    if (to.edges.size() < 2) break;
    length_m -= edge_m;
    edge = to.edges[to.edges[0] == edge ? 1 : 0];
  }
  return std::nullopt;
}

void add_side_roads(RoadLayout& layout, const content::Route& route, const Polyline& line,
                    const RoadNetwork& network) {
  constexpr double mouth_m = 8, arm_m = 30, clear_m = 12;
  // This maps each junction on the route to its distance from it, and the nearest point's index.
  std::map<std::size_t, std::pair<double, std::size_t>> junctions;
  for (std::size_t point = 0; point < line.size(); ++point) {
    for (const RoadNetwork::Foot& foot : network.feet_near(line[point], mouth_m)) {
      for (const std::size_t node :
           {network.edges()[foot.edge].from, network.edges()[foot.edge].to}) {
        const std::pair here{glm::distance(network.nodes()[node].position, line[point]), point};
        if (network.nodes()[node].edges.size() < 3 || here.first > mouth_m) continue;
        auto& nearest = junctions.try_emplace(node, here).first->second;
        nearest = std::min(nearest, here);
      }
    }
  }
  for (const auto& [node, nearest] : junctions) {
    const content::RoutePoint& mouth = route.points[nearest.second];
    if (mouth.at_m < 0_fx || mouth.at_m > route.length_m) continue;
    for (const std::size_t edge : network.nodes()[node].edges) {
      const std::optional<glm::dvec2> end = follow_road(network, node, edge, arm_m);
      if (!end || std::ranges::any_of(
                      line, [&](glm::dvec2 point) { return glm::distance(point, *end) < clear_m; }))
        continue;
      const MappedRoad& road = network.edges()[edge].road;
      layout.side_roads.push_back({.at_m = mouth.at_m,
                                   .heading = heading_of(from_plane(*end - line[nearest.second])),
                                   .width_m = half_metres(road.width_m),
                                   .surface = road.surface});
    }
  }
}

/// Sorts the side roads, and keeps no more than a stage can build.
std::vector<content::SideRoad> thinned_out(std::vector<content::SideRoad> arms) {
  constexpr std::size_t max_arms = 3;
  constexpr Fixed span_m = 50_fx;
  std::ranges::stable_sort(arms, {}, &content::SideRoad::at_m);
  std::vector<content::SideRoad> kept;
  for (const content::SideRoad& arm : arms) {
    if (kept.size() < max_arms || arm.at_m - kept[kept.size() - max_arms].at_m >= span_m)
      kept.push_back(arm);
  }
  return kept;
}

}  // namespace

RoadLayout layout_on_map(const content::Route& route, const RoadNetwork& network,
                         const content::Geography& geography) {
  using Kind = content::Stretch::Kind;
  Polyline line;
  for (const content::RoutePoint& point : route.points)
    line.push_back(to_plane(flat(point.position)));
  const RoadsUnder under = roads_under(line, network);
  RoadLayout layout{.roads = roads_along(route, under)};
  add_runs(layout, route, Kind::bridge, 24_fx, 7_fx,
           [&](std::size_t index) { return under[index].value_or(MappedRoad()).bridge; });
  add_runs(layout, route, Kind::tunnel, 24_fx, 20_fx,
           [&](std::size_t index) { return under[index].value_or(MappedRoad()).tunnel; });
  add_villages(layout, route, under, geography);
  std::ranges::stable_sort(layout.stretches, {}, &content::Stretch::from_m);
  add_side_roads(layout, route, line, network);
  layout.side_roads = thinned_out(std::move(layout.side_roads));
  return layout;
}

}  // namespace hairpin::importer
