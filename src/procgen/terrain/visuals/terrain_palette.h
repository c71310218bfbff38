#pragma once

#include <glm/glm.hpp>

#include "gfx/model.h"
#include "procgen/terrain/terrain_mesh.h"

namespace hairpin::procgen {

/// Computes the terrain's vertex colours and baked lighting.
class TerrainPalette {
 public:
  /// Borrows the land.
  explicit TerrainPalette(const Terrain& terrain);

  /// Returns the vertex for `node`, measured from `origin`. Its neighbours are `spacing_m` away.
  [[nodiscard]] gfx::Vertex vertex(const TerrainVertex& node, glm::vec3 origin,
                                   int spacing_m) const;

  /// Returns the colour of tree crowns, which the ground takes where no trees are drawn.
  [[nodiscard]] glm::vec3 canopy() const { return canopy_; }

 private:
  /// Tints the ground's `colour` where it is worn bare, or shaped into a ditch or a berm.
  [[nodiscard]] glm::vec3 with_verge(glm::vec3 colour, const RoadQuery& road, float noise) const;

  const Terrain& terrain_;
  glm::vec3 grass_, dry_, floor_, rock_, earth_, road_, canopy_;
};

}  // namespace hairpin::procgen
