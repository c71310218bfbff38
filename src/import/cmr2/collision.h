#pragma once

#include <string>
#include <vector>

#include "content/stage/ground.h"
#include "content/stage/obstacle.h"
#include "content/stage/wall.h"
#include "formats/cmr2/archive.h"
#include "formats/cmr2/model_file.h"

// These import the collision geometry of a stage.

namespace hairpin::importer::cmr2 {

[[nodiscard]] content::Ground import_ground(const formats::cmr2::Archive& archive,
                                            const std::string& stem);
[[nodiscard]] std::vector<content::Wall> import_walls(const ByteReader& file);
/// Appends one obstacle for each of a placement's volumes.
void import_obstacles(const formats::cmr2::ModelFile& model,
                      const formats::cmr2::ModelFile::PlacementRecord& placement,
                      std::vector<content::Obstacle>& obstacles);

}  // namespace hairpin::importer::cmr2
