#pragma once

#include "content/stage/stage.h"
#include "import/nfspu/side_files.h"

namespace hairpin::importer::nfspu {

/// One way to drive a track.
struct TrackEvent {
  std::string track;
  bool reversed = false;
  std::string skill_test;  ///< The number in the name of its scene, or empty for a race.
};

/// Imports a track from the folder `files`. Only its .crp file is required. The caller names the
/// stage.
[[nodiscard]] content::Stage import_track(const SideFiles& files, const TrackEvent& event);

}  // namespace hairpin::importer::nfspu
