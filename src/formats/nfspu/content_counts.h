#pragma once

#include "formats/file_info.h"
#include "formats/nfspu/chunk_tree.h"

namespace hairpin::formats::nfspu {

/// Counts what a track or a car holds. A track's articles are counted by `ArticleBundle`.
[[nodiscard]] Counts count_contents(const ChunkTree& tree);

}  // namespace hairpin::formats::nfspu
