#pragma once

#include <glm/glm.hpp>

#include <optional>

#include "content/stage/conditions.h"
#include "content/visuals/stage_visuals.h"
#include "gfx/lighting.h"

namespace hairpin::scene {

/// The state of a stage's `SkyEffects` at one moment.
struct PaintedSky {
  content::SunColours sun;
  glm::vec3 dome_bottom{};  ///< The environment's horizon has the fog's colour instead.
  float glare = 0;          ///< The strength of the sun's glare, from 0 to 1.
  bool flashes = false;
};

/// The light and weather at one moment of a stage.
struct Atmosphere {
  gfx::DirectionalLight sun;
  gfx::Environment environment;
  /// The colour of the sun's or moon's disc. It is black behind thick cloud.
  glm::vec3 sun_disc{};
  float stars = 0;
  float rain = 0, snow = 0;
  glm::vec2 blown_m{};  ///< How far the wind has carried the clouds since the start, in x and z.
  glm::vec3 backdrop{};
  std::optional<int> bolt;  ///< The number of the lightning strike that is visible, if any.
  std::optional<PaintedSky> painted;
  Rgba baked_shadow{0, 0, 0, 0};  ///< The tint of `CellVisuals::shadows`.
};

/// `progress` is the fraction of the stage that the viewer has driven. With `physical_light`, our
/// own stages get a `PhysicalSky`.
[[nodiscard]] Atmosphere atmosphere_at(const content::Surroundings& surroundings,
                                       const content::Conditions& conditions, float progress,
                                       double time_s, bool physical_light = false);

}  // namespace hairpin::scene
