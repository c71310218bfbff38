#pragma once

#include <span>

#include "gfx/model.h"
#include "procgen/terrain/terrain_mesh.h"

namespace hairpin::procgen {

/// Steep ground. Its texture is projected from the side, because one from above would be stretched.
struct RockFaces {
  gfx::Mesh faces;
  /// Height-blended over the neighbouring slopes, to hide the faces' jagged boundary.
  gfx::Mesh fringe;
};

/// Removes the steep faces from `land`'s terrain. `vertices` has one entry for each of its nodes.
[[nodiscard]] RockFaces take_rock_faces(TerrainMesh& terrain, std::span<const gfx::Vertex> vertices,
                                        bool with_fringe);

}  // namespace hairpin::procgen
