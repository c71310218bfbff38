#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sources/generated/land/land.h"

namespace hairpin {

struct LandNode {
  Vec3 position;
  LandSample land;
};

/// A square of land as triangles. Each is cut where the road's shoulder ends, so that the road has
/// a clean edge and one unbroken skin with the land, however it winds or crosses itself.
struct LandMesh {
  using Triangle = std::array<std::uint32_t, 3>;

  /// The grid's nodes row by row, then those of the cuts.
  std::vector<LandNode> nodes;
  std::vector<Triangle> road, terrain;
};

/// The spacing of the triangles that cars drive on.
inline constexpr int ground_spacing_m = 2;
inline constexpr int land_cell_m = 48;

/// The cell whose low corner is `low`, as far as `reach_m` from the road's edge.
[[nodiscard]] LandMesh mesh_land(const Land& land, Vec2 low, int spacing_m,
                                 Fixed reach_m = RoadSight::far_m);

/// The low corners of the cells that come within about `reach_m` of the centre line.
[[nodiscard]] std::vector<Vec2> cells_near(const Route& route, Fixed reach_m);

/// Each piece of a bridge's deck, from its left edge to its right at both ends, with its crown.
struct DeckPiece {
  std::array<Vec3, 3> from, to;
  Fixed from_m, to_m;
};
[[nodiscard]] std::vector<DeckPiece> deck_pieces(const Land& land);

}  // namespace hairpin
