#pragma once

#include "content/stage.h"
#include "content/stage_look.h"
#include "formats/nfspu/image_archive.h"
#include "sources/nfspu/track_files.h"

namespace hairpin::nfspu {

/// `warn` is told of batches that cannot be drawn.
[[nodiscard]] std::unique_ptr<StageLook> import_track_look(
    const ModelFile& track, std::span<const ArticleInstance> instances,
    std::vector<NamedImage> images, const Stage& stage, const Tell& warn);

}  // namespace hairpin::nfspu
