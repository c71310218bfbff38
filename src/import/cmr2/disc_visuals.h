#pragma once

#include "content/visuals/stage_visuals.h"
#include "import/cmr2/installation.h"
#include "import/cmr2/stage_files.h"
#include "import/cmr2/stage_table.h"

namespace hairpin::importer::cmr2 {

/// `textures` names the country's texture archive.
[[nodiscard]] std::unique_ptr<content::StageVisuals> import_visuals(
    const Installation& installation, const StageFiles& files, const std::string& textures,
    const StageEntry& entry);

}  // namespace hairpin::importer::cmr2
