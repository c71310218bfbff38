#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include "gfx/camera.h"

namespace hairpin::render {

/// The result takes positions that are measured from the camera, which keeps floats precise.
[[nodiscard]] inline glm::mat4 view_projection_of(const gfx::Camera& camera, float aspect) {
  const glm::mat4 projection =
      glm::translate(glm::scale(glm::mat4(1), {camera.mirrored ? -1 : 1, 1, 1}),
                     {camera.shift, 0}) *
      glm::perspective(camera.vertical_fov_rad, aspect, camera.near_m, gfx::Camera::far_m);
  return projection * glm::mat4_cast(glm::inverse(camera.orientation));
}

}  // namespace hairpin::render
