#pragma once

#include <memory>

#include "content/stage/stage.h"
#include "content/visuals/stage_visuals.h"

namespace hairpin::procgen {

/// Returns the render data of a flat test ground and its walls.
[[nodiscard]] std::unique_ptr<content::StageVisuals> pad_visuals(const content::Stage& stage);

}  // namespace hairpin::procgen
