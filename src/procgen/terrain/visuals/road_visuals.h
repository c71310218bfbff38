#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "content/visuals/stage_visuals.h"
#include "procgen/terrain/terrain_mesh.h"
#include "procgen/terrain/visuals/dead_ends.h"
#include "procgen/terrain/visuals/ground_textures.h"

namespace hairpin::procgen {

/// Builds the meshes of the route, its side roads and its bridges.
///
/// Each length of road with one texture is a layer. Where two meet, the later is height-blended
/// over the earlier, so that the boundary does not follow the triangles.
class RoadVisuals {
 public:
  /// Borrows the terrain.
  explicit RoadVisuals(const Terrain& terrain);

  /// Moves the triangles where a road has petered out from `mesh.road` to `mesh.off_road`.
  void overgrow_ends(TerrainMesh& mesh) const;
  /// `vertices` has one entry for each of the mesh's.
  void add_roads(content::CellVisuals& cell, const TerrainMesh& mesh,
                 std::span<const gfx::Vertex> vertices) const;
  void add_decks(content::CellVisuals& cell, Rect area) const;

 private:
  /// A length of the route with one texture, which lasts until the next run begins.
  struct Run {
    Fixed from_m;
    RoadFinish finish;
  };
  class Layers;

  [[nodiscard]] std::size_t run_at(Fixed at_m) const;
  /// Returns a position from -1 at the left shoulder's edge to 1 at the right's.
  [[nodiscard]] float across_route(const RoadQuery& road) const;
  [[nodiscard]] float across_side_road(const RoadQuery& road) const;
  void add_route_triangle(Layers& layers, const TerrainMesh& mesh,
                          const TerrainMesh::Triangle& corners) const;
  /// Returns true if the side road hides whatever lies under it.
  bool add_side_road_triangle(Layers& layers, const TerrainMesh& mesh,
                              const TerrainMesh::Triangle& corners) const;

  const Terrain& terrain_;
  DeadEnds ends_;
  std::vector<Run> runs_;
  std::vector<RoadFinish> side_road_finishes_;
  std::map<RoadFinish, gfx::Material> materials_;
  std::vector<DeckPiece> decks_;
};

}  // namespace hairpin::procgen
