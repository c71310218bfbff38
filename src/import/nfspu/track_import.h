#pragma once

#include "content/stage/stage.h"
#include "core/error.h"
#include "formats/disc/game_folder.h"

namespace hairpin::importer::nfspu {

/// Imports the track `name` from the folder `tracks`. Only its .crp file is required, and `warn` is
/// told of any other that is unusable. The caller names the stage.
[[nodiscard]] content::Stage import_track(const formats::GameFolder& tracks,
                                          const std::string& name, bool reversed,
                                          const LogSink& warn);

}  // namespace hairpin::importer::nfspu
