#pragma once

#include "content/stage/stage.h"
#include "gfx/camera.h"

namespace hairpin::scene {

/// On a generated stage, one camera covers each such length of the route.
inline constexpr float trackside_shot_m = 240;

/// Returns where a camera stands, level with the road at its edge, to film a car at `at_m`. It
/// covers `length_m` of the route, and waits near the end of that, because dust hides a car from
/// behind. Wherever a bend or a crest would hide the car, it tracks along the road.
[[nodiscard]] glm::vec3 tracking_place(const content::Route& route, float at_m, float length_m);

/// Returns how far a camera at `from` must rise to see `car` over the ground between them.
[[nodiscard]] float rise_to_see_m(const content::Ground& ground, glm::vec3 from, glm::vec3 car);

/// Chooses and aims a roadside camera for a car at `car`. It keeps no state, so a replay can seek.
/// `at_m` is the car's distance along the route, by which the stage may switch between cameras.
[[nodiscard]] gfx::Camera trackside_camera(const content::Stage& stage, glm::vec3 car,
                                           float at_m = 0);

}  // namespace hairpin::scene
