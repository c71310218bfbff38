#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

namespace hairpin {

/// Looks along its own -z, with y up.
struct Camera {
  glm::vec3 position{};
  glm::quat orientation{1, 0, 0, 0};
  float vertical_view_rad = 1;
  static constexpr float far_m = 16'000;
  /// The nearest that it sees.
  float near_m = 0.3F;
  float clearing_m = 0;   ///< Plants within this are left out, as they would fill the picture.
  bool mirrored = false;  ///< The picture's left and right are swapped.
  glm::vec2 shift{};      ///< Where straight ahead is before any mirror: from -1 to 1, with y up.

  [[nodiscard]] glm::vec3 forward() const { return orientation * glm::vec3(0, 0, -1); }
};

/// An upright camera.
[[nodiscard]] inline Camera looking(glm::vec3 from, glm::vec3 at, float view_deg) {
  return {from, glm::quatLookAt(glm::normalize(at - from), {0, 1, 0}), glm::radians(view_deg)};
}

/// In pixels from the top left of the picture.
struct Viewport {
  int x = 0, y = 0, width = 0, height = 0;

  [[nodiscard]] float aspect() const { return static_cast<float>(width) / height; }
};

}  // namespace hairpin
