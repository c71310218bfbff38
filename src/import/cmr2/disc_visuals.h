#pragma once

#include "content/visuals/stage_visuals.h"
#include "import/cmr2/installation.h"
#include "import/cmr2/stage_files.h"

namespace hairpin::importer::cmr2 {

/// `textures` names the country's texture archive, and `id` is the stage's id.
[[nodiscard]] std::unique_ptr<content::StageVisuals> import_visuals(
    const Installation& installation, const StageFiles& files, const std::string& textures,
    std::string_view id, content::Country country);

}  // namespace hairpin::importer::cmr2
