#pragma once

#include <cmath>

#include "content/conditions.h"
#include "core/floats.h"
#include "core/tiling_noise.h"

// When lightning strikes, for both the picture and the sound.

namespace hairpin {

/// It strikes only in rain that is harder than this.
inline constexpr float stormy_rain = 0.8F;

/// Since the strike of the present eleven seconds: negative while it is still to come.
[[nodiscard]] inline double since_lightning_s(double time_s) {
  constexpr double period_s = 11;
  const int period = static_cast<int>(std::floor(time_s / period_s));
  return time_s - (period + 0.8 * hash_noise(81, period, 0)) * period_s;
}

/// How hard it rains, or snows, at `progress` along the stage.
[[nodiscard]] inline float fall_at(const Conditions& conditions, float progress, bool snow) {
  const auto fall = [snow](Weather weather) {
    return is_snowfall(weather) == snow ? fall_intensity(weather) : 0_fx;
  };
  return to_float(lerp(fall(conditions.start_weather), fall(conditions.finish_weather),
                       Conditions::weather_change_at(to_fixed(progress))));
}

}  // namespace hairpin
