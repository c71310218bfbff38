#pragma once

#include <string>
#include <vector>

#include "content/stage/stage.h"
#include "formats/cmr2/archive.h"
#include "formats/cmr2/model_file.h"

// These import the collision geometry of a stage.

namespace hairpin::importer::cmr2 {

/// Fills in the stage's `ground` and its `tyre_sound_sets`.
void import_ground(const formats::cmr2::Archive& archive, const std::string& stem,
                   content::Stage& stage);
/// A wall that cannot be true is reported to `skip`, and left out.
[[nodiscard]] std::vector<content::Wall> import_walls(const ByteReader& file, const LogSink& skip);
/// Appends one obstacle for each of a placement's volumes.
void import_obstacles(const formats::cmr2::ModelFile& model,
                      const formats::cmr2::ModelFile::PlacementRecord& placement,
                      std::vector<content::Obstacle>& obstacles);

}  // namespace hairpin::importer::cmr2
