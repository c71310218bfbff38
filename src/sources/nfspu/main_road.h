#pragma once

#include <optional>

#include "formats/nfspu/road_graph.h"

namespace hairpin::nfspu {

/// The way that a race takes through a track's runs when it keeps to the main road.
struct MainRoad {
  /// The lines are on the map in the files' space. Without them the road is a loop if it can be,
  /// and otherwise the race is over most of it. `runs` is empty if there is no way.
  MainRoad(std::span<const Slice> slices, const RoadGraph& graph, std::optional<Vec2> start_line,
           std::optional<Vec2> finish_line, bool reversed);

  std::vector<std::size_t> runs;
  std::vector<std::size_t> order;  ///< Its slices as they are driven. A loop's begin at its line.
  std::size_t start = 0, finish = 0;  ///< In `order`.
  bool loop = false;
};

}  // namespace hairpin::nfspu
