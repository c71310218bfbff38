#pragma once

#include <cmath>

#include "content/stage/conditions.h"
#include "core/math/floats.h"
#include "core/math/tiling_noise.h"

// The picture and the sound both take the timing of lightning and rain from here.

namespace hairpin::view {

/// Lightning strikes only in rain of a higher intensity than this.
inline constexpr float lightning_rain_threshold = 0.8F;

/// Lightning strikes once every eleven seconds. Returns the time since this period's strike, which
/// is negative before it.
[[nodiscard]] inline double time_since_lightning_s(double time_s) {
  constexpr double period_s = 11;
  const int period = static_cast<int>(std::floor(time_s / period_s));
  return time_s - (period + 0.8 * hash_noise(81, period, 0)) * period_s;
}

/// Returns the intensity of the rain, or of the snow, at `progress` along the stage.
[[nodiscard]] inline float precipitation_at(const content::Conditions& conditions, float progress,
                                            bool snow) {
  const auto intensity = [snow](content::Weather weather) {
    return content::is_snowfall(weather) == snow ? content::precipitation_intensity(weather) : 0_fx;
  };
  return to_float(lerp(intensity(conditions.start_weather), intensity(conditions.finish_weather),
                       content::Conditions::weather_change_at(to_fixed(progress))));
}

}  // namespace hairpin::view
