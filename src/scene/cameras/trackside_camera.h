#pragma once

#include "content/stage/stage.h"
#include "gfx/camera.h"

namespace hairpin::scene {

/// One generated camera covers each such length of the route, if any sees enough of it.
inline constexpr float trackside_shot_m = 180;

/// Returns how far a camera at `from` must rise to see `car` over the ground between them.
[[nodiscard]] float rise_to_see_m(const content::Ground& ground, glm::vec3 from, glm::vec3 car);

/// Chooses and aims a roadside camera for a car at `car`. It keeps no state, so a replay can seek.
/// `at_m` is the car's distance along the route, by which the stage may switch between cameras.
[[nodiscard]] gfx::Camera trackside_camera(const content::Stage& stage, glm::vec3 car,
                                           float at_m = 0);

}  // namespace hairpin::scene
