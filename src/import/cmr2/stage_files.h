#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "formats/cmr2/archive.h"
#include "formats/cmr2/model_file.h"

namespace hairpin::importer::cmr2 {

/// A stage's archive, and the parsed data that its drivable part and its render data share.
struct StageFiles {
  /// One piece of scenery.
  struct Placed {
    const formats::cmr2::ModelFile* model;
    const formats::cmr2::ModelFile::PlacementRecord* record;
    /// The index of its obstacle, if it can be knocked over.
    std::optional<std::uint32_t> movable;
  };

  explicit StageFiles(formats::cmr2::Archive stage)
      : archive(std::move(stage)), stem(archive.stem_of(".hpc")) {}
  StageFiles(const StageFiles&) = delete;

  formats::cmr2::Archive archive;
  std::string stem;
  std::deque<formats::cmr2::ModelFile> scenery;
  std::vector<Placed> placed;
};

}  // namespace hairpin::importer::cmr2
