#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "import/places/local_plane.h"
#include "import/places/osm_meanings.h"

namespace hairpin::importer {

/// The graph of a map's roads. Every road can be driven both ways, as it can in a rally.
class RoadNetwork {
 public:
  struct Node {
    glm::dvec2 position;
    std::vector<std::size_t> edges;
  };
  struct Edge {
    std::size_t from, to;
    std::size_t way;  ///< The edges of one way have the same number.
    MappedRoad road;

    [[nodiscard]] std::size_t other_end(std::size_t node) const { return node == from ? to : from; }
  };
  /// The point of an edge that is nearest to some other point.
  struct Foot {
    std::size_t edge = 0;
    glm::dvec2 position{};
    double away_m = 0;
  };
  struct Path {
    double cost = 0;
    Polyline points;
  };

  RoadNetwork() = default;
  /// It leaves out what lies more than `range_m` from the plane's origin.
  RoadNetwork(const formats::OsmMap& map, const LocalPlane& plane, double range_m);

  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }
  [[nodiscard]] glm::dvec2 direction_of(const Edge& edge) const {
    return glm::normalize(nodes_[edge.to].position - nodes_[edge.from].position);
  }

  /// Returns the foot on each edge within `range_m`, with the nearest first.
  [[nodiscard]] std::vector<Foot> feet_near(glm::dvec2 point, double range_m) const;
  /// Finds the cheapest path by A*. The cost is its length, which `prefers_main_roads` weights.
  [[nodiscard]] std::optional<Path> path(const Foot& from, const Foot& to, double max_cost,
                                         bool prefers_main_roads) const;

 private:
  void add_edge(const Edge& edge);

  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  /// A uniform grid of the edges, by column and row.
  std::map<std::pair<int, int>, std::vector<std::size_t>> grid_;
};

}  // namespace hairpin::importer
