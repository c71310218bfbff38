#pragma once

#include "content/stage.h"
#include "core/error.h"
#include "formats/game_folder.h"

namespace hairpin::nfspu {

/// The track `name` of the folder `tracks`. Only its .crp is needed: `warn` is told of any other
/// file that has to be done without. The caller names the stage.
[[nodiscard]] Stage import_track(const GameFolder& tracks, const std::string& name, bool reversed,
                                 const Tell& warn);

}  // namespace hairpin::nfspu
