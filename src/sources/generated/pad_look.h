#pragma once

#include <memory>

#include "content/stage.h"
#include "content/stage_look.h"

namespace hairpin {

/// Returns the render data of a flat test ground and its walls.
[[nodiscard]] std::unique_ptr<StageLook> pad_look(const Stage& stage);

}  // namespace hairpin
