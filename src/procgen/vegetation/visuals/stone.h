#pragma once

#include "gfx/model.h"
#include "procgen/vegetation/vegetation_style.h"
#include "procgen/vegetation/visuals/float_random.h"

// Solid props: boulders, stumps and termite mounds.

namespace hairpin::procgen::plants {

/// Paints the surface as if unwrapped from above, with a cap of moss, snow or sawn wood in the
/// middle.
[[nodiscard]] gfx::Image paint_stone(const SpeciesTraits& traits, FloatRandom& random);
/// Builds a surface of revolution from the species' `shape`, and perturbs it at random.
[[nodiscard]] gfx::Mesh shape_stone(const Species& species, FloatRandom& random);

}  // namespace hairpin::procgen::plants
