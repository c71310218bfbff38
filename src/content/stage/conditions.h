#pragma once

#include <array>
#include <cstdint>

#include "core/math/fixed.h"
#include "core/names.h"

namespace hairpin::content {

enum class Weather : std::uint8_t {
  clear,
  cloudy,
  overcast,
  drizzle,
  rain,
  storm,
  light_snow,
  snow,
  blizzard,
};

constexpr auto enum_names(Weather /*tag*/) {
  return std::array{"clear", "cloudy",     "overcast", "drizzle", "rain",
                    "storm", "light-snow", "snow",     "blizzard"};
}

/// The hour and the weather at a stage's start and at its finish.
struct Conditions {
  Fixed start_hour = 12_fx;
  Fixed finish_hour = 12_fx;  ///< It is above 24 if the stage runs past midnight.
  Weather start_weather = Weather::clear;
  Weather finish_weather = Weather::clear;

  // `progress` is the fraction of the stage that has been driven, from 0 to 1.
  [[nodiscard]] Fixed hour_at(Fixed progress) const;
  /// Returns the blend from the start's weather (0) to the finish's (1).
  [[nodiscard]] static Fixed weather_change_at(Fixed progress);
  /// Returns the progress at which that blend has reached `change`.
  [[nodiscard]] static Fixed progress_at_change(Fixed change);
  /// Returns how wet the road is, from 0 to 1.
  [[nodiscard]] Fixed wetness_at(Fixed progress) const;
};

/// Returns how hard it rains or snows, from 0 to 1.
[[nodiscard]] Fixed precipitation_intensity(Weather weather);
[[nodiscard]] constexpr bool is_snowfall(Weather weather) { return weather >= Weather::light_snow; }

}  // namespace hairpin::content
