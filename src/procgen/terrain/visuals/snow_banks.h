#pragma once

#include "gfx/model.h"
#include "procgen/terrain/terrain_mesh.h"

namespace hairpin::procgen {

/// Gives a vertex on a snow bank a normal that does not depend on the grid, which would show as
/// teeth under a low sun. With `is_uneven`, the crest is also rounded, and rises and falls a
/// little.
void shape_snow_bank(const Terrain& terrain, const TerrainVertex& node, bool is_uneven,
                     gfx::Vertex& vertex);

}  // namespace hairpin::procgen
