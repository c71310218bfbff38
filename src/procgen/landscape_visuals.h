#pragma once

#include <memory>

#include "content/visuals/stage_visuals.h"
#include "procgen/landscape.h"

namespace hairpin::procgen {

/// Returns the render data of a generated stage, which keeps its landscape alive.
[[nodiscard]] std::unique_ptr<content::StageVisuals> visuals_of(
    std::shared_ptr<const Landscape> landscape);

}  // namespace hairpin::procgen
