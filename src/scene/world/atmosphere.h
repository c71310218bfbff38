#pragma once

#include <glm/glm.hpp>

#include <optional>
#include "content/conditions.h"
#include "content/stage_look.h"
#include "draw/lighting.h"

namespace hairpin {

/// The light and weather at one moment of a stage.
struct Atmosphere {
  Lighting lighting;
  glm::vec3 sun_disc{};  ///< Or the moon's. Black behind thick cloud.
  float stars = 0;
  float rain = 0, snow = 0;
  glm::vec2 blown_m{};  ///< How far the wind has carried the air since the go, in x and z.
  glm::vec3 backdrop{};
  std::optional<int> bolt;  ///< While lightning is seen: which strike it is.
};

/// `progress` is the share of the stage that the viewer has driven.
[[nodiscard]] Atmosphere atmosphere_at(const Surroundings& surroundings,
                                       const Conditions& conditions, float progress, double time_s);

}  // namespace hairpin
