#pragma once

#include "content/stage.h"
#include "draw/camera.h"

namespace hairpin {

/// The view of a car at `car` from beside the road. It depends on nothing earlier, so a replay may
/// seek.
[[nodiscard]] Camera trackside_camera(const Stage& stage, glm::vec3 car);

}  // namespace hairpin
