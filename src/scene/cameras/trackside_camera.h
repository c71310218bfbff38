#pragma once

#include "content/stage/stage.h"
#include "gfx/camera.h"

namespace hairpin::scene {

/// Chooses and aims a roadside camera for a car at `car`. It keeps no state, so a replay can seek.
/// `at_m` is the car's distance along the route, by which the stage may switch between cameras.
[[nodiscard]] gfx::Camera trackside_camera(const content::Stage& stage, glm::vec3 car,
                                           float at_m = 0);

}  // namespace hairpin::scene
