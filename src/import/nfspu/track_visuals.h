#pragma once

#include "content/stage/stage.h"
#include "content/visuals/stage_visuals.h"
#include "formats/nfspu/image_archive.h"
#include "import/nfspu/track_files.h"

namespace hairpin::nfspu {

/// `warn` is told of batches that cannot be drawn.
[[nodiscard]] std::unique_ptr<StageVisuals> import_track_look(
    const ModelFile& track, std::span<const ArticleInstance> instances,
    std::vector<NamedImage> images, const Stage& stage, const LogSink& warn);

}  // namespace hairpin::nfspu
