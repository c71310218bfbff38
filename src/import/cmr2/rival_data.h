#pragma once

#include "content/stage/stage.h"
#include "import/cmr2/stage_files.h"

// These import a stage's data for computer drivers. Each result is empty if the archive has none.

namespace hairpin::importer::cmr2 {

[[nodiscard]] decltype(content::Stage::rival_runs) import_rival_runs(const StageFiles& files,
                                                                     const content::Route& route);
[[nodiscard]] std::vector<Fixed> import_racing_line(const StageFiles& files,
                                                    const content::Route& route);

}  // namespace hairpin::importer::cmr2
