#pragma once

#include <span>

#include "view/race_view.h"

namespace hairpin::view {

/// Interpolates between `keys`, which must not be empty.
[[nodiscard]] content::WeatherKey weather_key_at(std::span<const content::WeatherKey> keys,
                                                 float at_m);

/// The weather round one car, as conditions and the progress at which to read them.
struct LocalWeather {
  content::Conditions conditions;
  float progress = 0;
};

/// Returns the stage's own weather where the car is, or else the race's conditions.
[[nodiscard]] LocalWeather weather_round(const CarView& car, const RaceView& race);

}  // namespace hairpin::view
