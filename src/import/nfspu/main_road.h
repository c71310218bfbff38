#pragma once

#include <optional>

#include "formats/nfspu/road_graph.h"

namespace hairpin::importer::nfspu {

/// The path that a race takes through a track's runs when it keeps to the main road.
struct MainRoad {
  /// The lines are map positions in the files' space. Without them the road is a loop if possible,
  /// and otherwise the race covers most of it. `runs` is empty if there is no path.
  MainRoad(std::span<const formats::nfspu::Slice> slices, const formats::nfspu::RoadGraph& graph,
           std::optional<Vec2> start_line, std::optional<Vec2> finish_line, bool reversed);

  std::vector<std::size_t> runs;
  /// The slices in driving order. A loop begins at its start line.
  std::vector<std::size_t> order;
  std::size_t start = 0, finish = 0;  ///< These are indices into `order`.
  bool loop = false;
};

}  // namespace hairpin::importer::nfspu
