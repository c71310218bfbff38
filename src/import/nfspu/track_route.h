#pragma once

#include "content/stage/ground.h"
#include "content/stage/route.h"
#include "formats/nfspu/road_records.h"
#include "import/nfspu/track_files.h"

namespace hairpin::nfspu {

/// Builds a race's route, with its branches, splits, grid and pace notes. `odds` may be empty.
[[nodiscard]] Route import_route(const ModelFile& track, const SceneFile& scene,
                                 std::span<const JunctionOdds> odds, const Ground& ground,
                                 bool reversed);

}  // namespace hairpin::nfspu
