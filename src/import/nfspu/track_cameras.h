#pragma once

#include "content/stage/stage.h"
#include "import/nfspu/track_files.h"

namespace hairpin::importer::nfspu {

/// Adds the trackside cameras, the places at which they are switched to, and the opening moves. The
/// stage must have its route.
void import_cameras(const ModelFile& track, const formats::nfspu::SceneFile& scene, bool reversed,
                    content::Stage& stage);

}  // namespace hairpin::importer::nfspu
