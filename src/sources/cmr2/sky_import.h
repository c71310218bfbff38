#pragma once

#include "content/stage_look.h"
#include "sources/cmr2/stage_files.h"
#include "sources/cmr2/textures.h"

namespace hairpin::cmr2 {

/// Gives `surroundings` the stage's colours by the hour, its dome, backdrop and clouds, and where
/// its sun stands. Whatever the copy lacks is our own.
void import_sky(const Copy& copy, const StageFiles& files, Textures& textures, Country country,
                Surroundings& surroundings);

}  // namespace hairpin::cmr2
