#pragma once

#include <glm/glm.hpp>

// Colours here are display-encoded, and run from 0 to 1.

namespace hairpin::gfx {

struct DirectionalLight {
  glm::vec3 direction{0, 1, 0};  ///< A unit vector that points at the light.
  glm::vec3 colour{};            ///< What it adds to the ambient light.
};

struct SpotLight {
  glm::vec3 position{};
  glm::vec3 direction{};  ///< A unit vector along the beam.
  float intensity = 0;    ///< From 0, off, to 1.
};

struct Lights {
  DirectionalLight sun;  ///< By night it is the moon.
  SpotLight headlight;   ///< It belongs to the viewer's own car.
};

/// The sky, the air and the weather of one view.
struct Environment {
  glm::vec3 ambient{1};
  glm::vec3 zenith{}, horizon{};
  glm::vec3 glare{};  ///< In-scattered light, which is added to the fog towards the sun.
  glm::vec3 cloud{};
  float cloud_cover = 0;
  float fog_per_m = 0;
  float wetness = 0;
  float darkness = 0;  ///< From 0 by day to 1 at night. Lamps are lit above 0.
  glm::vec3 wind_m_per_s{};
  float time_s = 0;
};

/// The orthographic camera from which the sun's shadow map is drawn.
struct ShadowView {
  glm::vec3 centre{};
  glm::mat4 projection{1};  ///< From world space, measured from `centre`, to a cube of ±1.
  glm::vec3 towards_sun{};
  /// The map must be redrawn, and the list holds its casters. Otherwise the last map is reused.
  bool dirty = false;
};

}  // namespace hairpin::gfx
