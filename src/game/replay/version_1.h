#pragma once

#include "content/country.h"
#include "core/io/bit_stream.h"
#include "game/replay/replay.h"

namespace hairpin::game {

/// Fills in what a replay of format 1 did not store, and removes the file paths that it did store.
void migrate_from_version_1(Replay& replay);

/// Format 1 stored a country as a number.
[[nodiscard]] content::Country read_version_1_country(BitReader& reader);

}  // namespace hairpin::game
