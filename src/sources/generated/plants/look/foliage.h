#pragma once

#include "core/image.h"
#include "sources/generated/plants/look/dice.h"
#include "sources/generated/plants/species.h"

namespace hairpin::botany {

/// A square cut-out of a species' `leaves`, growing up from the middle of its bottom edge.
[[nodiscard]] Image paint_foliage(const SpeciesTraits& traits, Dice& dice);

}  // namespace hairpin::botany
