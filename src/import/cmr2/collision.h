#pragma once

#include <string>
#include <vector>

#include "content/stage/ground.h"
#include "content/stage/obstacle.h"
#include "content/stage/wall.h"
#include "formats/cmr2/archive.h"
#include "formats/cmr2/model_file.h"

// These import the collision geometry of a stage.

namespace hairpin::cmr2 {

[[nodiscard]] Ground import_ground(const Archive& archive, const std::string& stem);
[[nodiscard]] std::vector<Wall> import_walls(const ByteReader& file);
/// Appends one obstacle for each of a placement's volumes.
void import_obstacles(const ModelFile& model, const ModelFile::PlacementRecord& placement,
                      std::vector<Obstacle>& obstacles);

}  // namespace hairpin::cmr2
