#pragma once

#include <array>
#include <cstdint>

#include "core/fixed.h"
#include "core/names.h"

namespace hairpin {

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

template <>
inline constexpr auto names_of<Weather> = std::array{
    "clear", "cloudy", "overcast", "drizzle", "rain", "storm", "light-snow", "snow", "blizzard"};

/// The hour and the weather at a stage's start and at its finish.
struct Conditions {
  Fixed start_hour = 12_fx;
  Fixed finish_hour = 12_fx;  ///< Above 24 if midnight passes.
  Weather start_weather = Weather::clear;
  Weather finish_weather = Weather::clear;

  // Each of these takes the share of the stage that has been driven, from 0 to 1.
  [[nodiscard]] Fixed hour_at(Fixed progress) const;
  /// 0 while the weather is the start's, 1 once it is the finish's.
  [[nodiscard]] static Fixed weather_change_at(Fixed progress);
  /// How wet the road is, from 0 to 1.
  [[nodiscard]] Fixed wetness_at(Fixed progress) const;
};

/// From HH:MM; none if that is not a time of day.
[[nodiscard]] std::optional<Fixed> hour_of_day(std::string_view text);

/// How hard it rains or snows, from 0 to 1.
[[nodiscard]] Fixed fall_intensity(Weather weather);
[[nodiscard]] constexpr bool is_snowfall(Weather weather) { return weather >= Weather::light_snow; }

}  // namespace hairpin
