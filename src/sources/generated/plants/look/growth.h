#pragma once

#include "core/model.h"
#include "sources/generated/plants/look/atlas.h"

// The ways in which plants arrange their foliage. Each call grows another individual.

namespace hairpin::botany {

/// Limbs that end in clumps of leaves: broad-leaved trees, pines and bushes.
[[nodiscard]] Mesh grow_clumps(const Species& species, const Atlas& atlas, Dice& dice);
/// Boughs all the way up one stem: spruce, larch and cypress.
[[nodiscard]] Mesh grow_spire(const Species& species, const Atlas& atlas, Dice& dice);
/// Leaves that spring from one level: grass, ferns and flowers.
[[nodiscard]] Mesh grow_tuft(const Species& species, const Atlas& atlas, Dice& dice);

}  // namespace hairpin::botany
