#pragma once

#include "gfx/model.h"
#include "procgen/roadside/roadside_props.h"

namespace hairpin::procgen {

/// Adds a plain gabled box for each building, so that villages show from across a valley. Each fits
/// inside the full model, which hides it from near by.
void add_far_buildings(const Terrain& terrain, const RoadsideProps& roadside, gfx::Model& model);

}  // namespace hairpin::procgen
