#pragma once

#include <algorithm>

#include "gfx/draw_list.h"

namespace hairpin::scene {

/// Returns whether a small thing, such as a post or a person, stands so near to a long lens that it
/// would hide the car that the camera watches.
[[nodiscard]] inline bool blocks_lens(const gfx::DrawList& list, glm::vec3 foot, float radius_m) {
  constexpr float widest_fov_rad = 0.6F, max_radius_m = 1.7F, max_depth_m = 6;
  const gfx::Camera& camera = list.camera;
  if (camera.vertical_fov_rad > widest_fov_rad || radius_m > max_radius_m || !list.cutaway_target)
    return false;
  const float car_m = glm::distance(*list.cutaway_target, camera.position);
  return glm::dot(foot - camera.position, camera.forward()) < std::min(0.7F * car_m, max_depth_m);
}

}  // namespace hairpin::scene
