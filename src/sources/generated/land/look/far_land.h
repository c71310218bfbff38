#pragma once

#include <cstddef>
#include <vector>

#include "core/model.h"
#include "sources/generated/land/land.h"

namespace hairpin {

/// The land out to the horizon, as a coarse grid. Near the road it lies below the cells, and rises
/// where they are out of the camera's reach.
struct FarLand {
  /// This far from the road its woods have no more trees, and the ground's colour serves.
  static constexpr Fixed trees_end_m = 1300_fx;

  /// Some rows of the grid, one after another. Most pieces can be left out of a view.
  struct Piece {
    std::vector<Vertex> vertices;
    std::vector<float> from_road_m;
    std::size_t across = 0;
  };

  FarLand(const Land& land, Fixed cells_from_road_m);

  /// How far below its height the land lies, as a share of `Rising::most_m`.
  [[nodiscard]] float sunk_share(Fixed from_road_m) const;
  [[nodiscard]] Model model() const;

  Fixed cells_reach_m;
  std::vector<Piece> pieces;
};

}  // namespace hairpin
