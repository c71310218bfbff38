#pragma once

#include <memory>

#include "content/stage_look.h"
#include "sources/generated/landscape.h"

namespace hairpin {

/// Returns the render data of a generated stage, which keeps its landscape alive.
[[nodiscard]] std::unique_ptr<StageLook> look_of(std::shared_ptr<const Landscape> landscape);

}  // namespace hairpin
