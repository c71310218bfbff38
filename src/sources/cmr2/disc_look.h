#pragma once

#include <memory>

#include "content/stage_look.h"
#include "sources/cmr2/stage_files.h"

namespace hairpin::cmr2 {

/// `textures` is the country's archive. A texture that it lacks is drawn plain.
[[nodiscard]] std::unique_ptr<StageLook> import_look(const StageFiles& files,
                                                     const Archive& textures, Country country);

}  // namespace hairpin::cmr2
