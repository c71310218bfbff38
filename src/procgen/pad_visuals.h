#pragma once

#include <memory>

#include "content/stage/stage.h"
#include "content/visuals/stage_visuals.h"

namespace hairpin {

/// Returns the render data of a flat test ground and its walls.
[[nodiscard]] std::unique_ptr<StageVisuals> pad_visuals(const Stage& stage);

}  // namespace hairpin
