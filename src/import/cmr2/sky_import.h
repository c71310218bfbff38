#pragma once

#include "content/visuals/stage_visuals.h"
#include "import/cmr2/stage_files.h"
#include "import/cmr2/textures.h"

namespace hairpin::importer::cmr2 {

/// Imports the stage's hourly colours, dome, backdrop, clouds, sun and lightning into
/// `surroundings`. The built-in sky supplies whatever the copy lacks.
void import_sky(const Installation& installation, const StageFiles& files, Textures& textures,
                content::Country country, content::Surroundings& surroundings);

}  // namespace hairpin::importer::cmr2
