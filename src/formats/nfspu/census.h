#pragma once

#include "formats/contents.h"
#include "formats/nfspu/chunk_tree.h"

namespace hairpin::nfspu {

/// What a track or a car holds, with a track's articles by the game's own bundles.
[[nodiscard]] Counts census_of(const ChunkTree& tree);

}  // namespace hairpin::nfspu
