#pragma once

#include "gfx/mesh_builder.h"
#include "procgen/roadside/visuals/house_plan.h"

namespace hairpin::procgen {

/// Adds a block's roof to `tiles`, and its boards to `trim`. `in_relief` adds the rolls of the
/// tiles, the ridges, the rafters and the gutters.
void add_house_roof(gfx::MeshBuilder& tiles, gfx::MeshBuilder& trim, const HousePlan& plan,
                    const HouseBlock& block, bool in_relief);

}  // namespace hairpin::procgen
