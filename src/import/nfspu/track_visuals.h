#pragma once

#include "content/stage/stage.h"
#include "content/visuals/stage_visuals.h"
#include "formats/nfspu/image_archive.h"
#include "import/nfspu/track_files.h"
#include "import/nfspu/track_sky.h"

namespace hairpin::importer::nfspu {

/// `warn` is told of batches that cannot be drawn.
[[nodiscard]] std::unique_ptr<content::StageVisuals> import_track_look(
    const ModelFile& track, std::span<const ArticleInstance> instances,
    std::vector<formats::nfspu::NamedImage> images, const TrackSky& sky,
    const content::Stage& stage, const LogSink& warn);

}  // namespace hairpin::importer::nfspu
