#pragma once

#include <span>

#include "gfx/model.h"
#include "procgen/terrain/terrain_mesh.h"

namespace hairpin::procgen {

/// Builds the relief that covers a cell's cliffs: beds and jointed blocks, with flat facets. It is
/// not solid, so it keeps clear of the road. `vertices` has one entry for each of the mesh's nodes.
[[nodiscard]] gfx::Mesh build_crags(const TerrainMesh& terrain,
                                    std::span<const gfx::Vertex> vertices, int spacing_m);

}  // namespace hairpin::procgen
