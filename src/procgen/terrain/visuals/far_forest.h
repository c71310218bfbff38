#pragma once

#include "procgen/terrain/visuals/far_terrain.h"
#include "procgen/vegetation/visuals/plant_props.h"

namespace hairpin::procgen {

/// Places crossed impostors of `row` wherever the far terrain is wooded. They morph with it.
[[nodiscard]] gfx::Model far_forest(const Terrain& terrain, const FarTerrain& far_terrain,
                                    const TreeRow& row);

}  // namespace hairpin::procgen
