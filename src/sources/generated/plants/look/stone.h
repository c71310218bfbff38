#pragma once

#include "core/model.h"
#include "sources/generated/plants/look/dice.h"
#include "sources/generated/plants/species.h"

// Solid lumps: boulders, stumps and termite mounds.

namespace hairpin::botany {

/// Its skin as seen from above and pressed flat, with a cap of moss, snow or sawn wood in the
/// middle.
[[nodiscard]] Image paint_stone(const SpeciesTraits& traits, Dice& dice);
/// Its `shape` turned about the upright, and knocked out of true.
[[nodiscard]] Mesh shape_stone(const Species& species, Dice& dice);

}  // namespace hairpin::botany
