#pragma once

#include <span>
#include <vector>

#include "formats/nfspu/road_records.h"

namespace hairpin::formats::nfspu {

/// The junctions between a track's runs of slices. The files do not store them, so they are derived
/// from the geometry, as the game does.
struct RoadGraph {
  /// One end of a run.
  struct End {
    std::size_t slice = 0;
    std::size_t junction = 0;
    std::size_t place = 0;  ///< Its index among its junction's ends.
  };

  /// The slices from one junction to the next.
  struct Run {
    End first, last;
    bool main = false;  ///< It is part of the file's first run.

    [[nodiscard]] std::size_t size() const { return last.slice + 1 - first.slice; }
    [[nodiscard]] bool holds(std::size_t slice) const {
      return slice >= first.slice && slice <= last.slice;
    }
  };

  RoadGraph(std::span<const Slice> slices, std::span<const std::size_t> run_sizes);

  std::vector<Run> runs;
  std::size_t junctions = 0;  ///< The count includes dead ends.
};

/// Returns the slice from `first` to `last` that is nearest to `point` on the map.
[[nodiscard]] std::size_t nearest_slice(std::span<const Slice> slices, Vec2 point,
                                        std::size_t first, std::size_t last);

}  // namespace hairpin::formats::nfspu
