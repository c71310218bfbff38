#pragma once

#include "core/image.h"
#include "sources/generated/plants/look/float_random.h"
#include "sources/generated/plants/vegetation_style.h"

namespace hairpin::botany {

/// Paints a square, alpha-tested texture of a species' `leaves`, which grow up from the middle of
/// its bottom edge.
[[nodiscard]] Image paint_foliage(const SpeciesTraits& traits, FloatRandom& random);

}  // namespace hairpin::botany
