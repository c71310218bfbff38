#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

namespace hairpin::gfx {

/// A perspective camera that looks along its own -z, with y up.
struct Camera {
  glm::vec3 position{};
  glm::quat orientation{1, 0, 0, 0};
  float vertical_fov_rad = 1;
  static constexpr float far_m = 16'000;
  /// The distance to the near plane.
  float near_m = 0.3F;
  float foliage_clearance_m = 0;  ///< Nearer plants are culled, because they would fill the view.
  bool mirrored = false;          ///< The picture's left and right are swapped.
  /// Lens shift: where straight ahead appears before mirroring, from -1 to 1 with y up.
  glm::vec2 shift{};

  [[nodiscard]] glm::vec3 forward() const { return orientation * glm::vec3(0, 0, -1); }
};

/// Returns a camera with no roll.
[[nodiscard]] inline Camera look_at(glm::vec3 from, glm::vec3 at, float fov_deg) {
  return {from, glm::quatLookAt(glm::normalize(at - from), {0, 1, 0}), glm::radians(fov_deg)};
}

/// A rectangle in pixels, measured from the top left of the frame.
struct Viewport {
  int x = 0, y = 0, width = 0, height = 0;

  [[nodiscard]] float aspect() const { return static_cast<float>(width) / height; }
};

}  // namespace hairpin::gfx
