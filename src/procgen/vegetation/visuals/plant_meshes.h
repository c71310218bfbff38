#pragma once

#include "gfx/model.h"
#include "procgen/vegetation/visuals/atlas.h"

// The ways in which plants arrange their foliage. Each call builds a different individual.

namespace hairpin::procgen::plants {

/// Builds limbs that end in clumps of leaves, for broad-leaved trees, pines and bushes.
[[nodiscard]] gfx::Mesh grow_clumps(const Species& species, const Atlas& atlas,
                                    FloatRandom& random);
/// Builds boughs all the way up one stem, for spruce, larch and cypress.
[[nodiscard]] gfx::Mesh grow_spire(const Species& species, const Atlas& atlas, FloatRandom& random);
/// Builds leaves that all start at one height, for grass, ferns and flowers.
[[nodiscard]] gfx::Mesh grow_tuft(const Species& species, const Atlas& atlas, FloatRandom& random);

}  // namespace hairpin::procgen::plants
