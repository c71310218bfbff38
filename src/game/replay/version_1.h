#pragma once

#include "game/replay/replay.h"

namespace hairpin {

/// Fills in what a replay of format 1 did not store, and removes the paths that it did.
void migrate_from_version_1(Replay& replay);

}  // namespace hairpin
