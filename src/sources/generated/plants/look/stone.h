#pragma once

#include "core/model.h"
#include "sources/generated/plants/look/float_random.h"
#include "sources/generated/plants/vegetation_style.h"

// Solid props: boulders, stumps and termite mounds.

namespace hairpin::botany {

/// Paints the surface as if unwrapped from above, with a cap of moss, snow or sawn wood in the
/// middle.
[[nodiscard]] Image paint_stone(const SpeciesTraits& traits, FloatRandom& random);
/// Builds a surface of revolution from the species' `shape`, and perturbs it at random.
[[nodiscard]] Mesh shape_stone(const Species& species, FloatRandom& random);

}  // namespace hairpin::botany
