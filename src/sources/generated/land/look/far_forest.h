#pragma once

#include "sources/generated/land/look/far_terrain.h"
#include "sources/generated/plants/look/plant_props.h"

namespace hairpin {

/// Places crossed impostors of `row` wherever the far terrain is wooded. They morph with it.
[[nodiscard]] Model far_forest(const Terrain& terrain, const FarTerrain& far_terrain,
                               const TreeRow& row);

}  // namespace hairpin
