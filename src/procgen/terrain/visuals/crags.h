#pragma once

#include <span>

#include "gfx/model.h"
#include "procgen/terrain/terrain_mesh.h"

namespace hairpin::procgen {

/// Builds the blocks of rock that stand out of a cell's cliffs and break their outline. They are
/// not solid, so they keep clear of the road. `vertices` has one entry for each of the mesh's
/// nodes.
[[nodiscard]] gfx::Mesh build_crags(const TerrainMesh& terrain,
                                    std::span<const gfx::Vertex> vertices, int spacing_m);

}  // namespace hairpin::procgen
