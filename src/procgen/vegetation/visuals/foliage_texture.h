#pragma once

#include "gfx/image.h"
#include "procgen/vegetation/vegetation_style.h"
#include "procgen/vegetation/visuals/float_random.h"

namespace hairpin::procgen::plants {

/// Paints a square, alpha-tested texture of a species' `leaves`, which grow up from the middle of
/// its bottom edge.
[[nodiscard]] gfx::Image paint_foliage(const SpeciesTraits& traits, FloatRandom& random);

}  // namespace hairpin::procgen::plants
