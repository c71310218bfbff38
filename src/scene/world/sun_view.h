#pragma once

#include <glm/glm.hpp>

#include "draw/camera.h"
#include "draw/lighting.h"
#include "draw/quality.h"

namespace hairpin {

/// Moves a view's shadow map to the ground ahead of `camera`, if it has been left behind or the sun
/// has moved. Drawing it is costly, so only the highest quality does so in every frame.
void follow_camera(SunView& view, const Camera& camera, glm::vec3 towards_sun, Quality quality);

/// Whether something within `radius_m` of `middle` can shade the view's ground.
[[nodiscard]] bool can_shade(const SunView& view, glm::vec3 middle, float radius_m);

}  // namespace hairpin
