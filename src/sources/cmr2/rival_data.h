#pragma once

#include "content/stage.h"
#include "sources/cmr2/stage_files.h"

// What a stage's archive holds for the computer's drivers. Each is empty if it holds none.

namespace hairpin::cmr2 {

[[nodiscard]] decltype(Stage::rival_runs) import_rival_runs(const StageFiles& files,
                                                            const Route& route);
[[nodiscard]] std::vector<Fixed> import_racing_line(const StageFiles& files, const Route& route);

}  // namespace hairpin::cmr2
