#pragma once

#include "content/stage_look.h"
#include "sources/cmr2/stage_files.h"
#include "sources/cmr2/textures.h"

namespace hairpin::cmr2 {

/// Imports the stage's hourly colours, dome, backdrop, clouds and sun heading into `surroundings`.
/// The built-in sky supplies whatever the copy lacks.
void import_sky(const Installation& installation, const StageFiles& files, Textures& textures,
                Country country, Surroundings& surroundings);

}  // namespace hairpin::cmr2
