#pragma once

#include <map>
#include <vector>

#include "content/stage_look.h"
#include "sources/generated/land/look/dead_ends.h"
#include "sources/generated/land/look/terrain_palette.h"

namespace hairpin {

/// Builds the meshes of the terrain, the road and the water.
class TerrainLook {
 public:
  /// Borrows the land.
  explicit TerrainLook(const Terrain& terrain);

  /// Adds the cell whose low corner is `low`.
  void add_to(CellLook& cell, Vec2 low, Detail detail) const;

 private:
  /// Returns a position from -1 at the road's left edge to 1 at its right.
  [[nodiscard]] float across_open_road(const RoadQuery& road) const;
  void overgrow_ends(TerrainMesh& mesh) const;
  void add_road(CellLook& cell, const TerrainMesh& mesh, const std::vector<Vertex>& vertices) const;
  void add_terrain(CellLook& cell, TerrainMesh& mesh, std::vector<Vertex>& vertices,
                   int spacing_m) const;
  void add_decks(CellLook& cell, Rect area) const;
  void add_water(CellLook& cell, const TerrainMesh& mesh, int spacing_m) const;
  [[nodiscard]] Surface painted_at(Fixed at_m) const;

  const Terrain& terrain_;
  TerrainPalette palette_;
  DeadEnds ends_;
  Material terrain_material_, rock_face_, water_;
  std::map<Surface, Material> roads_;
  std::vector<DeckPiece> decks_;
};

}  // namespace hairpin
