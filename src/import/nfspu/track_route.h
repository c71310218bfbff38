#pragma once

#include "content/stage/ground.h"
#include "content/stage/route.h"
#include "formats/nfspu/road_records.h"
#include "import/nfspu/track_files.h"

namespace hairpin::importer::nfspu {

/// Builds a race's route, with its branches, splits, grid and pace notes. `odds` may be empty.
[[nodiscard]] content::Route import_route(const ModelFile& track,
                                          const formats::nfspu::SceneFile& scene,
                                          std::span<const formats::nfspu::JunctionOdds> odds,
                                          const content::Ground& ground, bool reversed);

}  // namespace hairpin::importer::nfspu
