#pragma once

#include <span>

#include "scene/scene.h"

namespace hairpin {

/// The light around the cars, for what is not lit by the renderer.
struct CarLight {
  glm::vec3 towards_sun{0, 1, 0};
  float shadow_strength = 1;  ///< 0 when it is overcast or dark.
  float darkness = 0;         ///< From 0 by day to 1 at night; lamps are lit above 0.
  float wetness = 0;
  glm::vec3 wind_m_per_s{};
};

/// The cars, with their shadows and all that they throw up and leave behind.
class CarScene {
 public:
  CarScene(const Stage& /*stage*/, std::span<const Car> /*cars*/, Quality /*quality*/) {}

  void advance(const RaceView& /*race*/, const CarLight& /*light*/) {}
  void reset() {}
  void draw(const RaceView& /*race*/, float /*share*/, const Viewer& /*viewer*/,
            const CarLight& /*light*/, DrawList& /*list*/) {}
};

}  // namespace hairpin
