#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "content/visuals/stage_visuals.h"
#include "gfx/camera.h"

namespace hairpin::scene {

/// Frustum culling against the four side planes of a view.
class Frustum {
 public:
  Frustum(const gfx::Camera& camera, const gfx::Viewport& viewport) : apex_(camera.position) {
    const float up = std::tan(camera.vertical_fov_rad / 2);
    const float right = up * viewport.aspect();
    const glm::vec2 shift = camera.shift;
    inward_ = {{{1, 0, -right * (1 + shift.x)},
                {-1, 0, -right * (1 - shift.x)},
                {0, 1, -up * (1 + shift.y)},
                {0, -1, -up * (1 - shift.y)}}};
    for (glm::vec3& normal : inward_) normal = camera.orientation * glm::normalize(normal);
  }

  [[nodiscard]] bool sees(glm::vec3 middle, float radius_m) const {
    return std::ranges::all_of(
        inward_, [&](glm::vec3 normal) { return glm::dot(middle - apex_, normal) > -radius_m; });
  }

  [[nodiscard]] bool sees(const content::CellBounds& box) const {
    return std::ranges::all_of(inward_, [&](glm::vec3 normal) {
      return glm::dot(glm::mix(box.low, box.high, glm::greaterThan(normal, glm::vec3(0))) - apex_,
                      normal) > 0;
    });
  }

 private:
  glm::vec3 apex_;
  std::array<glm::vec3, 4> inward_{};
};

}  // namespace hairpin::scene
