#pragma once

#include "core/math/fixed.h"
#include "core/rgba.h"

namespace hairpin::content {

/// The fog and the weather that a stage's author set at one place. They are only seen and heard:
/// the grip follows the race's `Conditions`.
struct WeatherKey {
  struct Fog {
    Fixed per_km;  ///< The density of exponential fog.
    Rgba colour;
  };

  Fixed at_m;
  Fog world_fog, sky_fog;
  Fixed rain, thunder, snow;  ///< Each is from 0 to 1.
};

}  // namespace hairpin::content
