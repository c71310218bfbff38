#include "import/places/road_network.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <queue>
#include <set>
#include <unordered_map>

namespace hairpin::importer {
namespace {

constexpr double network_cell_m = 64;

glm::ivec2 network_cell_of(glm::dvec2 point) { return glm::floor(point / network_cell_m); }

}  // namespace

RoadNetwork::RoadNetwork(const formats::OsmMap& map, const LocalPlane& plane, double range_m) {
  constexpr std::size_t no_node = SIZE_MAX;
  std::unordered_map<std::int64_t, std::size_t> node_by_id;
  for (std::size_t way = 0; way < map.ways.size(); ++way) {
    const std::optional<MappedRoad> road = road_of(map.ways[way].tags);
    if (!road) continue;
    std::size_t last = no_node;
    for (std::size_t index = 0; index < map.ways[way].nodes.size(); ++index) {
      const glm::dvec2 position = plane.project(map.ways[way].points[index]);
      if (glm::length(position) > range_m) {
        last = no_node;
        continue;
      }
      const auto [entry, is_new] =
          node_by_id.try_emplace(map.ways[way].nodes[index], nodes_.size());
      if (is_new) nodes_.push_back({position});
      if (last != no_node && last != entry->second) add_edge({last, entry->second, way, *road});
      last = entry->second;
    }
  }
}

void RoadNetwork::add_edge(const Edge& edge) {
  const Polyline ends{nodes_[edge.from].position, nodes_[edge.to].position};
  // Two nodes in one place join their ways, but nothing can be near the edge between them.
  for (const glm::dvec2 point :
       ends[0] == ends[1] ? Polyline() : subdivided(ends, network_cell_m)) {
    const glm::ivec2 cell = network_cell_of(point);
    grid_[{cell.x, cell.y}].push_back(edges_.size());
  }
  for (const std::size_t node : {edge.from, edge.to}) nodes_[node].edges.push_back(edges_.size());
  edges_.push_back(edge);
}

std::vector<RoadNetwork::Foot> RoadNetwork::feet_near(glm::dvec2 point, double range_m) const {
  // An edge is listed at points a cell apart, so the search reaches half a cell further.
  const glm::ivec2 low = network_cell_of(point - range_m - network_cell_m / 2);
  const glm::ivec2 high = network_cell_of(point + range_m + network_cell_m / 2);
  std::set<std::size_t> edges;
  for (int column = low.x; column <= high.x; ++column) {
    const auto end = grid_.upper_bound({column, high.y});
    for (auto cell = grid_.lower_bound({column, low.y}); cell != end; ++cell)
      edges.insert(cell->second.begin(), cell->second.end());
  }
  std::vector<Foot> feet;
  for (const std::size_t edge : edges) {
    const glm::dvec2 from = nodes_[edges_[edge].from].position;
    const glm::dvec2 along = nodes_[edges_[edge].to].position - from;
    const glm::dvec2 foot =
        from + along * std::clamp(glm::dot(point - from, along) / glm::dot(along, along), 0.0, 1.0);
    if (const double away_m = glm::distance(point, foot); away_m <= range_m)
      feet.push_back({edge, foot, away_m});
  }
  std::ranges::stable_sort(feet, {}, &Foot::away_m);
  return feet;
}

std::optional<RoadNetwork::Path> RoadNetwork::path(const Foot& from, const Foot& to,
                                                   double max_cost, bool prefers_main_roads) const {
  const auto cost_of = [&](std::size_t edge, glm::dvec2 a, glm::dvec2 b) {
    return glm::distance(a, b) * (prefers_main_roads ? edges_[edge].road.cost_per_m : 1);
  };
  if (from.edge == to.edge)
    return Path{cost_of(to.edge, from.position, to.position), {from.position, to.position}};

  // The two feet are extra nodes.
  const std::size_t start = nodes_.size(), goal = start + 1;
  const auto position_of = [&](std::size_t node) {
    if (node < start) return nodes_[node].position;
    return node == start ? from.position : to.position;
  };
  struct Visit {
    double cost;
    std::size_t previous;
    bool is_closed = false;
  };
  std::unordered_map<std::size_t, Visit> visits{{start, {0, start}}};
  using Estimate = std::pair<double, std::size_t>;
  std::priority_queue<Estimate, std::vector<Estimate>, std::greater<>> open;
  const auto relax = [&](std::size_t node, std::size_t edge, std::size_t next) {
    const double cost = visits.at(node).cost + cost_of(edge, position_of(node), position_of(next));
    const double estimate = cost + glm::distance(position_of(next), to.position);
    const auto known = visits.find(next);
    if (estimate > max_cost ||
        (known != visits.end() && (known->second.is_closed || known->second.cost <= cost)))
      return;
    visits.insert_or_assign(next, Visit{cost, node});
    open.emplace(estimate, next);
  };
  relax(start, from.edge, edges_[from.edge].from);
  relax(start, from.edge, edges_[from.edge].to);
  while (!open.empty() && open.top().second != goal) {
    const std::size_t node = open.top().second;
    open.pop();
    if (std::exchange(visits.at(node).is_closed, true)) continue;
    for (const std::size_t edge : nodes_[node].edges)
      relax(node, edge, edge == to.edge ? goal : edges_[edge].other_end(node));
  }
  if (open.empty()) return std::nullopt;

  Path found{visits.at(goal).cost};
  for (std::size_t node = goal; node != start; node = visits.at(node).previous)
    found.points.push_back(position_of(node));
  found.points.push_back(from.position);
  std::ranges::reverse(found.points);
  return found;
}

}  // namespace hairpin::importer
