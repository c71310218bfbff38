#include "import/places/map_matching.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <utility>

namespace hairpin::importer {
namespace {

constexpr double position_error_m = 12, max_snap_m = 45;
// Costs are negative log likelihoods.
constexpr double off_road_cost = 5, leaving_cost = 4;

/// A hidden state: one place where a point of the line may truly be.
struct Candidate {
  std::optional<RoadNetwork::Foot> foot;  ///< Without it, the point is off the map's roads.
  double cost = std::numeric_limits<double>::infinity();  ///< That of the best sequence to here.
  std::size_t previous = 0;
  Polyline path;  ///< The roads from the previous state, if both have feet.

  [[nodiscard]] double own_cost() const {
    return foot ? std::pow(foot->away_m / position_error_m, 2) / 2 : off_road_cost;
  }
};

struct Anchor {
  std::size_t point;
  std::vector<Candidate> candidates;
};

/// Each nearby road gives one candidate, and so does each leg of a hairpin.
std::vector<Candidate> candidates_for(glm::dvec2 point, const RoadNetwork& network) {
  constexpr std::size_t max_feet = 5;
  constexpr double same_leg_m = 18;
  std::vector<Candidate> candidates(1);
  for (const RoadNetwork::Foot& foot : network.feet_near(point, max_snap_m)) {
    const auto repeats = [&](const Candidate& other) {
      return other.foot &&
             network.edges()[other.foot->edge].way == network.edges()[foot.edge].way &&
             glm::distance(other.foot->position, foot.position) < same_leg_m;
    };
    if (candidates.size() <= max_feet && std::ranges::none_of(candidates, repeats))
      candidates.push_back({foot});
  }
  return candidates;
}

/// Finds the best way to `next`. A path is likely if it is as long as the line, `along_m`.
void link_best(const Anchor& last, Candidate& next, double along_m, const RoadNetwork& network) {
  for (std::size_t index = 0; index < last.candidates.size(); ++index) {
    const Candidate& from = last.candidates[index];
    double cost = from.cost + next.own_cost();
    if (cost >= next.cost) continue;
    Polyline points;
    if (from.foot && next.foot) {
      auto path = network.path(*from.foot, *next.foot, 4 * along_m + 150, false);
      if (!path) continue;
      cost += std::abs(path->cost - along_m) / (10 + 0.35 * along_m);
      points = std::move(path->points);
    } else if (from.foot || next.foot) {
      cost += leaving_cost;
    }
    if (cost < next.cost) next = {next.foot, cost, index, std::move(points)};
  }
}

}  // namespace

Polyline snapped_to_roads(const Polyline& line, const RoadNetwork& network) {
  constexpr double min_anchor_gap_m = 40;
  const std::vector<double> at_m = distances_along(line);
  std::vector<Anchor> anchors{{0, candidates_for(line.front(), network)}};
  for (Candidate& first : anchors.front().candidates) first.cost = first.own_cost();
  for (std::size_t point = 1; point < line.size(); ++point) {
    const double along_m = at_m[point] - at_m[anchors.back().point];
    if (along_m < min_anchor_gap_m && point + 1 < line.size()) continue;
    Anchor anchor{point, candidates_for(line[point], network)};
    for (Candidate& next : anchor.candidates) link_best(anchors.back(), next, along_m, network);
    anchors.push_back(std::move(anchor));
  }

  Polyline snapped;
  const std::vector<Candidate>& ends = anchors.back().candidates;
  std::size_t state = std::ranges::min_element(ends, {}, &Candidate::cost) - ends.begin();
  for (std::size_t index = anchors.size(); index-- > 0;) {
    const Candidate& chosen = anchors[index].candidates[state];
    const std::size_t point = anchors[index].point;
    snapped.push_back(chosen.foot ? chosen.foot->position : line[point]);
    snapped.insert(snapped.end(), chosen.path.rbegin(), chosen.path.rend());
    if (index > 0 && chosen.path.empty()) {
      for (std::size_t between = point - 1; between > anchors[index - 1].point; --between)
        snapped.push_back(line[between]);
    }
    state = chosen.previous;
  }
  std::ranges::reverse(snapped);
  return snapped;
}

std::vector<std::optional<MappedRoad>> roads_under(const Polyline& line,
                                                   const RoadNetwork& network) {
  constexpr double range_m = 14, crossing_penalty_m = 14;
  std::vector<std::optional<MappedRoad>> roads(line.size());
  for (std::size_t point = 0; point < line.size(); ++point) {
    const glm::dvec2 chord =
        line[std::min(point + 1, line.size() - 1)] - line[std::max<std::size_t>(point, 1) - 1];
    double best_m = range_m;
    for (const RoadNetwork::Foot& foot : network.feet_near(line[point], range_m)) {
      const RoadNetwork::Edge& edge = network.edges()[foot.edge];
      const double alignment = std::abs(glm::dot(network.direction_of(edge), chord)) /
                               std::max(glm::length(chord), 1e-6);
      if (const double score_m = foot.away_m + crossing_penalty_m * (1 - alignment);
          score_m < best_m) {
        best_m = score_m;
        roads[point] = edge.road;
      }
    }
  }
  return roads;
}

}  // namespace hairpin::importer
