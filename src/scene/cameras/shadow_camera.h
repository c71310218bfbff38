#pragma once

#include <glm/glm.hpp>

#include "gfx/camera.h"
#include "gfx/lighting.h"
#include "gfx/scene_settings.h"

namespace hairpin::scene {

/// Fits the shadow view to the ground ahead of `camera`, and marks it dirty. Without dynamic
/// shadows it does so only once the camera or the sun has moved enough.
void update_shadow_view(gfx::ShadowView& view, const gfx::Camera& camera, glm::vec3 towards_sun,
                        const gfx::SceneSettings& settings);

/// Returns whether a bounding sphere overlaps the shadow view.
[[nodiscard]] bool may_cast_shadow(const gfx::ShadowView& view, glm::vec3 middle, float radius_m);

}  // namespace hairpin::scene
