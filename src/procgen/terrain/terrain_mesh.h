#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "content/stage/ground.h"
#include "procgen/terrain/terrain.h"

namespace hairpin::procgen {

struct TerrainVertex {
  Vec3 position;
  TerrainSample sample;
};

/// The triangles of one square cell. Each is clipped where the road's shoulder ends, so the road
/// has a clean edge and forms one watertight mesh with the terrain, even where it crosses itself.
/// They are also clipped along the contours of ditches and banks, which are finer than the grid.
struct TerrainMesh {
  using Triangle = std::array<std::uint32_t, 3>;

  /// The grid's vertices come first, row by row, and then those that clipping added.
  std::vector<TerrainVertex> vertices;
  std::vector<Triangle> road, off_road;
};

/// This is the grid spacing of the collision mesh.
inline constexpr int ground_spacing_m = 2;
inline constexpr int terrain_cell_m = 48;

/// Triangulates the cell whose low corner is `low`, as far as `range_m` from the road's edge.
[[nodiscard]] TerrainMesh mesh_terrain(const Terrain& terrain, Vec2 low, int spacing_m,
                                       Fixed range_m = RoadQuery::far_m);

/// Returns the low corners of the cells within about `range_m` of the centre line.
[[nodiscard]] std::vector<Vec2> cells_near(const content::Route& route, Fixed range_m);

/// One span of a bridge's deck. Each end has three points: the left edge, the crown and the right
/// edge.
struct DeckPiece {
  std::array<Vec3, 3> from, to;
  Fixed from_m, to_m;
};
[[nodiscard]] std::vector<DeckPiece> deck_pieces(const Terrain& terrain);

/// Builds the collision mesh: the road, its bridges, and the terrain that a car can reach.
[[nodiscard]] content::Ground build_collision_mesh(const Terrain& terrain);

}  // namespace hairpin::procgen
