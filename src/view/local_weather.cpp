#include "view/local_weather.h"

#include <algorithm>
#include <cmath>

#include "core/math/floats.h"

namespace hairpin::view {
namespace {

content::WeatherKey::Fog fog_between(const content::WeatherKey::Fog& from,
                                     const content::WeatherKey::Fog& to, Fixed fraction) {
  const auto channel = [&](std::uint8_t Rgba::* part) {
    return static_cast<std::uint8_t>(
        lerp(Fixed(int{from.colour.*part}), Fixed(int{to.colour.*part}), fraction).round());
  };
  return {lerp(from.per_km, to.per_km, fraction),
          {channel(&Rgba::r), channel(&Rgba::g), channel(&Rgba::b)}};
}

}  // namespace

content::WeatherKey weather_key_at(std::span<const content::WeatherKey> keys, float at_m) {
  const Fixed here_m = to_fixed(at_m);
  const auto to = std::ranges::upper_bound(keys, here_m, {}, &content::WeatherKey::at_m);
  if (to == keys.begin()) return keys.front();
  if (to == keys.end()) return keys.back();
  const content::WeatherKey& from = *(to - 1);
  const Fixed fraction = ramp(from.at_m, to->at_m, here_m);
  return {here_m,
          fog_between(from.world_fog, to->world_fog, fraction),
          fog_between(from.sky_fog, to->sky_fog, fraction),
          lerp(from.rain, to->rain, fraction),
          lerp(from.thunder, to->thunder, fraction),
          lerp(from.snow, to->snow, fraction)};
}

LocalWeather weather_round(const CarView& car, const RaceView& race) {
  using enum content::Weather;
  constexpr Fixed stormy = 0.3_fx;
  if (race.weather_keys.empty()) return {race.conditions, car.progress};
  const content::WeatherKey key = weather_key_at(race.weather_keys, car.at_m);
  const content::Weather rainfall = key.thunder > stormy ? storm : rain;
  const Fixed hour = race.conditions.hour_at(to_fixed(car.progress));
  // Conditions blend from their first weather to their second with progress, so the key's intensity
  // is given as the progress at which the blend has got that far.
  return {{hour, hour, race.conditions.start_weather == clear ? clear : overcast,
           key.snow > key.rain ? snow : rainfall},
          to_float(content::Conditions::progress_at_change(std::max(key.rain, key.snow)))};
}

}  // namespace hairpin::view
