#pragma once

#include <vector>

#include "content/visuals/stage_visuals.h"
#include "procgen/terrain/visuals/road_visuals.h"
#include "procgen/terrain/visuals/terrain_palette.h"

namespace hairpin::procgen {

/// Builds the meshes of the terrain, the road and the water.
class TerrainVisuals {
 public:
  /// Borrows the land.
  explicit TerrainVisuals(const Terrain& terrain);

  /// Gives crags to the cliffs of the cells that are built from now on.
  void add_crags() { has_crags_ = true; }

  /// Adds the cell whose low corner is `low`.
  void add_to(content::CellVisuals& cell, Vec2 low, content::Detail detail) const;

 private:
  void add_terrain(content::CellVisuals& cell, TerrainMesh& mesh,
                   std::vector<gfx::Vertex>& vertices, int spacing_m) const;
  void add_water(content::CellVisuals& cell, const TerrainMesh& mesh, int spacing_m) const;

  const Terrain& terrain_;
  TerrainPalette palette_;
  RoadVisuals roads_;
  gfx::Material terrain_material_, rock_face_, water_;
  bool has_crags_ = false;
};

}  // namespace hairpin::procgen
