#include "import/nfspu/main_road.h"

#include <algorithm>
#include <map>

namespace hairpin::importer::nfspu {
namespace {

using RunPath = std::vector<std::size_t>;

/// Dijkstra's algorithm: returns the cheapest path from run `first` to each run, itself included,
/// or an empty path if there is none. The file's first run is the main road, so it is preferred
/// even to a short cut.
std::vector<RunPath> shortest_paths_from(const formats::nfspu::RoadGraph& graph,
                                         std::size_t first) {
  constexpr std::size_t side_road_cost = 8;
  std::vector<RunPath> ways(graph.runs.size());
  std::vector<bool> queued(graph.runs.size());
  for (std::multimap<std::size_t, RunPath> waiting{{0, {first}}}; !waiting.empty();
       waiting.erase(waiting.begin())) {
    const auto& [cost, way] = *waiting.begin();
    for (std::size_t next = 0; next < graph.runs.size(); ++next) {
      const formats::nfspu::RoadGraph::Run& run = graph.runs[next];
      if (queued[next] || run.first.junction != graph.runs[way.back()].last.junction) continue;
      queued[next] = true;
      ways[next] = way;
      ways[next].push_back(next);
      waiting.emplace(cost + run.size() * (run.main ? 1 : side_road_cost), ways[next]);
    }
  }
  return ways;
}

std::size_t run_holding(const formats::nfspu::RoadGraph& graph, std::size_t slice) {
  return std::ranges::find_if(
             graph.runs,
             [&](const formats::nfspu::RoadGraph::Run& run) { return run.holds(slice); }) -
         graph.runs.begin();
}

RunPath furthest_of(const formats::nfspu::RoadGraph& graph, const std::vector<RunPath>& ways) {
  const RunPath longest = std::ranges::max(ways, {}, [&](const RunPath& way) {
    std::size_t slices = 0;
    for (const std::size_t run : way) slices += graph.runs[run].size();
    return slices;
  });
  return longest.empty() ? RunPath{0} : longest;
}

/// Adds a run at each end, if there is one, for a line that lies at a junction.
void add_run_offs(const formats::nfspu::RoadGraph& graph, RunPath& path) {
  const formats::nfspu::RoadGraph::Run first = graph.runs[path.front()];
  const formats::nfspu::RoadGraph::Run last = graph.runs[path.back()];
  const auto add = [&](bool before) {
    for (std::size_t index = 0; index < graph.runs.size(); ++index) {
      const formats::nfspu::RoadGraph::Run& run = graph.runs[index];
      const bool meets = before ? run.last.junction == first.first.junction
                                : run.first.junction == last.last.junction;
      if (!meets || std::ranges::count(path, index) > 0) continue;
      path.insert(before ? path.begin() : path.end(), index);
      return;
    }
  };
  add(true);
  add(false);
}

}  // namespace

MainRoad::MainRoad(std::span<const formats::nfspu::Slice> slices,
                   const formats::nfspu::RoadGraph& graph, std::optional<Vec2> start_line,
                   std::optional<Vec2> finish_line, bool reversed) {
  if (graph.runs.empty()) return;
  const std::size_t last_slice =
      std::ranges::max(graph.runs, {}, [](const formats::nfspu::RoadGraph::Run& run) {
        return run.last.slice;
      }).last.slice;
  const auto slice_at = [&](Vec2 line) {
    return formats::nfspu::nearest_slice(slices, line, 0, last_slice);
  };
  const bool has_lines = start_line && finish_line;
  if (has_lines) {
    const std::size_t first = run_holding(graph, slice_at(reversed ? *finish_line : *start_line));
    const std::size_t last = run_holding(graph, slice_at(reversed ? *start_line : *finish_line));
    runs = first == last ? RunPath{first} : shortest_paths_from(graph, first)[last];
    if (runs.empty()) return;
    add_run_offs(graph, runs);
  } else {
    const std::vector<RunPath> ways = shortest_paths_from(graph, 0);
    loop = !ways.front().empty();
    runs = loop ? RunPath(ways.front().begin(), ways.front().end() - 1) : furthest_of(graph, ways);
  }

  for (const std::size_t run : runs) {
    for (std::size_t slice = graph.runs[run].first.slice; slice <= graph.runs[run].last.slice;
         ++slice)
      order.push_back(slice);
  }
  if (reversed) std::ranges::reverse(order);
  if (loop) {
    // The start line is one slice past the first, in the direction of the race.
    if (!reversed) std::ranges::rotate(order, order.begin() + 1);
  } else if (has_lines) {
    start = std::ranges::find(order, slice_at(*start_line)) - order.begin();
    finish = std::ranges::find(order, slice_at(*finish_line)) - order.begin();
  } else {
    start = order.size() >= 200 ? 50 : 1;
    finish = order.size() - std::min(start + 1, order.size());
  }
}

}  // namespace hairpin::importer::nfspu
