#include "content/stage/conditions.h"

namespace hairpin::content {
namespace {

/// The weather changes between these fractions of a stage.
constexpr Fixed change_begins = 0.2_fx, change_ends = 0.96_fx;

struct PrecipitationSpec {
  Fixed intensity, road_wetness;
};

PrecipitationSpec precipitation_spec(Weather weather) {
  switch (weather) {
    case Weather::drizzle:
    case Weather::light_snow: return {0.4_fx, 0.7_fx};
    case Weather::rain:
    case Weather::snow: return {0.7_fx, 0.85_fx};
    case Weather::storm:
    case Weather::blizzard: return {1_fx, 1_fx};
    default: return {};
  }
}

}  // namespace

Fixed Conditions::hour_at(Fixed progress) const {
  const Fixed hour = lerp(start_hour, finish_hour, ramp(0_fx, 1_fx, progress));
  return hour >= 24_fx ? hour - 24_fx : hour;
}

Fixed Conditions::weather_change_at(Fixed progress) {
  return ramp(change_begins, change_ends, progress);
}

Fixed Conditions::progress_at_change(Fixed change) {
  return lerp(change_begins, change_ends, change);
}

Fixed Conditions::wetness_at(Fixed progress) const {
  return lerp(precipitation_spec(start_weather).road_wetness,
              precipitation_spec(finish_weather).road_wetness, weather_change_at(progress));
}

Fixed precipitation_intensity(Weather weather) { return precipitation_spec(weather).intensity; }

}  // namespace hairpin::content
