#pragma once

#include "content/stage_look.h"
#include "sources/cmr2/installation.h"
#include "sources/cmr2/stage_files.h"

namespace hairpin::cmr2 {

/// `textures` names the country's texture archive, and `id` is the stage's id.
[[nodiscard]] std::unique_ptr<StageLook> import_look(const Installation& installation,
                                                     const StageFiles& files,
                                                     const std::string& textures,
                                                     std::string_view id, Country country);

}  // namespace hairpin::cmr2
