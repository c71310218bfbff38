#pragma once

#include <map>
#include <vector>

#include "content/visuals/stage_visuals.h"
#include "procgen/terrain/visuals/dead_ends.h"
#include "procgen/terrain/visuals/terrain_palette.h"

namespace hairpin::procgen {

/// Builds the meshes of the terrain, the road and the water.
class TerrainVisuals {
 public:
  /// Borrows the land.
  explicit TerrainVisuals(const Terrain& terrain);

  /// Adds the cell whose low corner is `low`.
  void add_to(content::CellVisuals& cell, Vec2 low, content::Detail detail) const;

 private:
  /// Returns a position from -1 at the road's left edge to 1 at its right.
  [[nodiscard]] float across_open_road(const RoadQuery& road) const;
  void overgrow_ends(TerrainMesh& mesh) const;
  void add_road(content::CellVisuals& cell, const TerrainMesh& mesh,
                const std::vector<gfx::Vertex>& vertices) const;
  void add_terrain(content::CellVisuals& cell, TerrainMesh& mesh,
                   std::vector<gfx::Vertex>& vertices, int spacing_m) const;
  void add_decks(content::CellVisuals& cell, Rect area) const;
  void add_water(content::CellVisuals& cell, const TerrainMesh& mesh, int spacing_m) const;
  [[nodiscard]] content::Surface painted_at(Fixed at_m) const;

  const Terrain& terrain_;
  TerrainPalette palette_;
  DeadEnds ends_;
  gfx::Material terrain_material_, rock_face_, water_;
  std::map<content::Surface, gfx::Material> roads_;
  std::vector<DeckPiece> decks_;
};

}  // namespace hairpin::procgen
