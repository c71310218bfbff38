#pragma once

#include "gfx/image.h"
#include "procgen/vegetation/vegetation_style.h"
#include "procgen/vegetation/visuals/fidelity.h"
#include "procgen/vegetation/visuals/float_random.h"

namespace hairpin::procgen::plants {

/// Paints a square, alpha-tested texture of a species' `leaves`, which grow up from the middle of
/// its bottom edge.
[[nodiscard]] gfx::Image paint_foliage(const SpeciesTraits& traits, Fidelity fidelity,
                                       FloatRandom& random);

[[nodiscard]] inline int foliage_texels(const SpeciesTraits& traits, Fidelity fidelity) {
  return traits["texels"].integer() * (fidelity == Fidelity::fine ? 2 : 1);
}

}  // namespace hairpin::procgen::plants
