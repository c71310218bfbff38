#pragma once

#include <glm/glm.hpp>

#include <optional>
#include <vector>

// Colours here are display-encoded, and run from 0 to 1, unless a comment gives their unit.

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

/// A punctual light in physical units.
struct Lamp {
  glm::vec3 position{};
  glm::vec3 direction{0, -1, 0};  ///< It lights only what is on this side of it.
  glm::vec3 candela{};            ///< The linear intensity along `direction`.
  bool is_headlamp = false;       ///< Its beam is then wide and low.
  bool shows_at_dusk = false;     ///< It then looks nearly as bright as it does by night.
};

struct Lights {
  DirectionalLight sun;  ///< By night it is the moon.
  SpotLight headlight;   ///< It belongs to the viewer's own car.
  /// With `SceneSettings::physical_light`, these replace `headlight`. The first matter most.
  std::vector<Lamp> lamps;
};

/// A country's colour grade. The defaults change nothing.
struct Grade {
  glm::vec3 tint{1};  ///< It multiplies the linear light.
  float saturation = 1;
  float contrast = 1;
};

/// What a pipeline needs to work out the sky and its light for itself.
struct PhysicalSky {
  glm::vec3 towards_sun{0, 1, 0};  ///< It points below the horizon at night.
  float overcast = 0;              ///< The fraction of the sun's beam that cloud diffuses.
  float gloom = 0;                 ///< The fraction of that diffuse light which the cloud absorbs.
  float flash = 0;                 ///< The strength of lightning, from 0 to 1.
  glm::vec2 cloud_drift_m{};
  float haze_per_m = 0;
  /// Valley mist has this extinction up to the height `mist_top_m`, and thins out above it.
  float mist_per_m = 0, mist_top_m = 0;
  glm::vec3 ground_colour{0.5F};  ///< The land's mean colour, which sets the light that it bounces.
  float shelter = 0;              ///< It is 1 deep in a tunnel, where the sky is hidden.
  Grade grade;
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
  /// If there is one, it replaces the colours above. A disc's stage has none, and keeps the light
  /// that its artists chose.
  std::optional<PhysicalSky> sky;
};

/// The orthographic camera from which one of the sun's shadow maps is drawn.
struct ShadowView {
  glm::vec3 centre{};
  glm::mat4 projection{1};  ///< From world space, measured from `centre`, to a cube of ±1.
  glm::vec3 towards_sun{};
  float texel_m = 0;
};

}  // namespace hairpin::gfx
