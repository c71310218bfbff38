#include "scene/sky/atmosphere.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "scene/effects/tick.h"
#include "view/storm.h"

namespace hairpin::scene {
namespace {

constexpr float sunrise_hour = 5.1F;
constexpr float sunset_hour = 19.7F;
constexpr glm::vec2 downwind{0.707F, 0.707F};

struct WeatherParams {
  content::SkySet from, to;
  float mix;
  float added_cloud;
  float max_visibility_m;
  float wind_m_per_s;
  float overcast, gloom;  ///< See `PhysicalSky`.
};

constexpr auto weather_params = std::to_array<WeatherParams>({
    {content::SkySet::clear, content::SkySet::cloudy, 0, 0, 1e9F, 2, 0, 0},             // clear
    {content::SkySet::clear, content::SkySet::cloudy, 0.3F, 0.45F, 4000, 4, 0.25F, 0},  // cloudy
    {content::SkySet::cloudy, content::SkySet::storm, 0, 1, 1800, 4, 1, 0.1F},          // overcast
    {content::SkySet::cloudy, content::SkySet::storm, 0.3F, 1, 650, 5, 1, 0.4F},        // drizzle
    {content::SkySet::cloudy, content::SkySet::storm, 0.65F, 1, 380, 7, 1, 0.65F},      // rain
    {content::SkySet::cloudy, content::SkySet::storm, 1, 1, 210, 12, 1, 0.88F},         // storm
    {content::SkySet::cloudy, content::SkySet::blizzard, 0.3F, 1, 520, 2, 1, 0.2F},   // light snow
    {content::SkySet::cloudy, content::SkySet::blizzard, 0.65F, 1, 230, 4, 1, 0.4F},  // snow
    {content::SkySet::cloudy, content::SkySet::blizzard, 1, 1, 85, 11, 1, 0.55F},     // blizzard
});
static_assert(weather_params.size() == count_of<content::Weather>);

/// CMR2's own blends of a sky's sets, and how clear each weather is.
struct PaintedWeather {
  float mix, clearness;
};
constexpr std::array<PaintedWeather, weather_params.size()> painted_weathers{
    {{0, 1}, {0, 1}, {0, 0.1F}, {0, 0.1F}, {0.5F, 0}, {1, 0}, {0, 0}, {0.5F, 0}, {1, 0}}};

/// Returns the colours of a `Sky` or of `SkyEffects`, part of the way through a change of weather.
auto colours_for(const auto& sky, const content::Conditions& conditions, float change, float hour,
                 bool is_painted) {
  const auto colours_in = [&](content::Weather weather) {
    const WeatherParams& params = weather_params[index_of(weather)];
    return content::mix(sky.at(params.from, hour), sky.at(params.to, hour),
                        is_painted ? painted_weathers[index_of(weather)].mix : params.mix);
  };
  return content::mix(colours_in(conditions.start_weather), colours_in(conditions.finish_weather),
                      change);
}

/// A baked shadow is as dark as the sunlight is stronger than the shade.
Rgba baked_shadow_in(const content::SkyColours& colours, bool pale) {
  const glm::vec3 shade = colours.low_light;
  const float contrast = glm::dot(colours.high_light - shade, glm::vec3(1.0F / 3));
  return pale ? gfx::to_rgba(shade - std::min({shade.r, shade.g, shade.b}), contrast)
              : gfx::to_rgba(shade / 6.0F, 2 * contrast);
}

/// Lights the stage by CMR2's rules, which have a fixed sun, coloured fog and sheet lightning.
void apply_sky_effects(const content::SkyEffects& effects, const content::Conditions& conditions,
                       float change, float hour, Atmosphere& atmosphere) {
  constexpr float lowest_sun_sine = 0.15F;
  gfx::Environment& environment = atmosphere.environment;
  const auto clearness_in = [](content::Weather weather) {
    return painted_weathers[index_of(weather)].clearness;
  };
  const float clearness = std::lerp(clearness_in(conditions.start_weather),
                                    clearness_in(conditions.finish_weather), change);
  PaintedSky& painted = atmosphere.painted.emplace(
      PaintedSky{.sun = colours_for(effects, conditions, change, hour, true),
                 .dome_bottom = environment.horizon,
                 .glare = std::clamp(3 * (2 * clearness - 1), 0.0F, 1.0F),
                 .flashes = std::exchange(atmosphere.bolt, {}).has_value()});
  environment.ambient *= 0.8F + 0.2F * clearness;
  // The game has fog only while rain or snow falls.
  const float fog = std::min(std::max(atmosphere.rain, atmosphere.snow) / 0.4F, 1.0F);
  environment.horizon = glm::mix(environment.horizon, painted.sun.fog, fog);
  if (effects.sun_position) {
    const glm::vec3 way = glm::normalize(*effects.sun_position);
    atmosphere.sun.direction =
        glm::normalize(glm::vec3(way.x, std::max(way.y, lowest_sun_sine), way.z));
  }
  if (!painted.flashes) return;
  painted.sun.dome = {1, 1, 1, 0.3F};
  atmosphere.sun.colour = glm::max(1.0F - environment.ambient, 0.0F);
  atmosphere.backdrop += 20 / 255.0F;
}

/// Returns smooth value noise from 0 to 1, which changes about every `period_s`.
float noise_over_time(std::uint64_t seed, double time_s, double period_s) {
  const double place = time_s / period_s;
  const int whole = static_cast<int>(std::floor(place));
  return glm::mix(hash_noise(seed, whole, 0), hash_noise(seed, whole + 1, 0),
                  glm::smoothstep(0.0F, 1.0F, static_cast<float>(place - whole)));
}

/// Returns 0 or 1. Each strike flickers for about a second.
float lightning_at(double time_s) {
  const double since_s = view::time_since_lightning_s(time_s);
  return since_s > 0 && since_s < 1 &&
                 hash_noise(82, static_cast<int>(time_s * ticks_per_second), 0) < 0.3F
             ? 1
             : 0;
}

/// Returns the sun's heading less that at noon. `day` runs from 0 at sunrise to 1 at sunset.
float sun_turn_rad(const content::Surroundings& surroundings, float day) {
  return (0.5F - day) * (surroundings.sun_turns_left ? -3.4F : 3.4F);
}

glm::vec3 towards_light(const content::Surroundings& surroundings, float hour) {
  const float day = (hour - sunrise_hour) / (sunset_hour - sunrise_hour);
  const bool moon = day < 0 || day > 1;
  const float elevation_rad = moon ? 0.5F
                                   : 0.04F + surroundings.sky.noon_elevation_rad *
                                                 std::sin(day * std::numbers::pi_v<float>);
  const float heading_rad =
      surroundings.noon_heading_rad + (moon ? -1 : sun_turn_rad(surroundings, day));
  return {-std::sin(heading_rad) * std::cos(elevation_rad), std::sin(elevation_rad),
          -std::cos(heading_rad) * std::cos(elevation_rad)};
}

/// Unlike `towards_light`, this follows the sun down through the twilight.
glm::vec3 towards_true_sun(const content::Surroundings& surroundings, float hour) {
  constexpr float twilight_rad_per_hour = 0.12F, horizon_rad = 0.02F;
  const float day = (hour - sunrise_hour) / (sunset_hour - sunrise_hour);
  const float night_hours = std::max(sunrise_hour - hour, hour - sunset_hour);
  // The power keeps the sun low for longer, as it is in the mornings and evenings of summer.
  const float elevation_rad =
      horizon_rad +
      (night_hours >= 0
           ? -twilight_rad_per_hour * night_hours
           : surroundings.sky.noon_elevation_rad *
                 std::pow(std::max(std::sin(day * std::numbers::pi_v<float>), 0.0F), 1.25F));
  const float heading_rad = surroundings.noon_heading_rad + sun_turn_rad(surroundings, day);
  return {-std::sin(heading_rad) * std::cos(elevation_rad), std::sin(elevation_rad),
          -std::cos(heading_rad) * std::cos(elevation_rad)};
}

/// `weather` needs only its last two fields.
void add_physical_sky(const content::Surroundings& surroundings, float hour,
                      const WeatherParams& weather, Atmosphere& atmosphere) {
  constexpr float thickest_mist_per_m = 0.0035F, lowest_light_sine = 0.03F;
  // A pipeline that mixes light linearly needs less fog for the same look.
  constexpr float clear_haze_fraction = 0.42F, thick_haze_fraction = 0.55F;
  gfx::Environment& environment = atmosphere.environment;
  const glm::vec3 sun = towards_true_sun(surroundings, hour);
  const float morning = glm::smoothstep(2.0F, 4.5F, hour) - glm::smoothstep(6.5F, 10.5F, hour);
  environment.sky = {
      .towards_sun = sun,
      .overcast = weather.overcast,
      .gloom = weather.gloom,
      .flash = atmosphere.bolt ? 1.0F : 0.0F,
      .cloud_drift_m = atmosphere.blown_m * 3.0F,
      .haze_per_m = environment.fog_per_m *
                    std::lerp(clear_haze_fraction, thick_haze_fraction, weather.gloom),
      .mist_per_m = thickest_mist_per_m * surroundings.sky.mist * (0.08F + 0.92F * morning),
      .mist_top_m = surroundings.valley_floor_m,
      .ground_colour = surroundings.ground_colour,
      .grade = surroundings.sky.grade};
  atmosphere.sun.direction =
      sun.y > -0.01F ? glm::normalize(glm::vec3(sun.x, std::max(sun.y, lowest_light_sine), sun.z))
                     : towards_light(surroundings, 0);
  // Lamps come on at dusk, and earlier under heavy cloud.
  const float dusk = 1 - glm::smoothstep(0.0F, 0.12F + 0.2F * weather.gloom, sun.y);
  environment.darkness = std::max(environment.darkness, 0.5F * dusk);
}

}  // namespace

Atmosphere atmosphere_at(const content::Surroundings& surroundings,
                         const content::Conditions& conditions, float progress, double time_s,
                         bool physical_light) {
  const content::Sky& sky = surroundings.sky;
  const float hour = to_float(conditions.hour_at(to_fixed(progress)));
  const float change = to_float(content::Conditions::weather_change_at(to_fixed(progress)));
  const std::optional<content::SkyEffects>& effects = surroundings.sky_effects;
  const auto blend = [&](auto value_in) {
    return std::lerp(value_in(conditions.start_weather), value_in(conditions.finish_weather),
                     change);
  };
  const auto blend_params = [&](float WeatherParams::* part) {
    return blend([&](content::Weather weather) { return weather_params[index_of(weather)].*part; });
  };
  const auto precipitation = [&](bool snow) {
    return view::precipitation_at(conditions, progress, snow);
  };

  const content::SkyColours colours =
      colours_for(sky, conditions, change, hour, effects.has_value());
  const float open_sky = 1 - glm::smoothstep(0.3F, 1.0F, blend_params(&WeatherParams::added_cloud));
  const float flash =
      precipitation(false) > view::lightning_rain_threshold ? 0.4F * lightning_at(time_s) : 0;
  const float darkness =
      1 - glm::smoothstep(0.25F, 0.72F, glm::dot(colours.high_light, glm::vec3(1.0F / 3)));
  const glm::vec3 towards_sun = towards_light(surroundings, hour);
  const float gust = 0.4F + 0.9F * noise_over_time(83, time_s, 2.5);
  Atmosphere atmosphere{
      .sun = {.direction = towards_sun,
              .colour = glm::max(colours.high_light - colours.low_light, 0.0F) *
                        (1.45F - 0.5F * towards_sun.y)},
      .environment =
          {.ambient = colours.low_light + flash,
           .zenith = colours.zenith + flash,
           .horizon = colours.horizon + flash / 2,
           .glare = colours.sun * open_sky * (1 - 0.8F * darkness) * (0.3F - 0.25F * towards_sun.y),
           .cloud = colours.cloud + flash,
           .cloud_cover = std::lerp(sky.clouds, 1.0F, blend_params(&WeatherParams::added_cloud)),
           .fog_per_m = blend([&](content::Weather weather) {
             return 1 /
                    std::min(sky.visibility_m, weather_params[index_of(weather)].max_visibility_m);
           }),
           .wetness =
               precipitation(true) > 0 ? 0 : to_float(conditions.wetness_at(to_fixed(progress))),
           .darkness = darkness,
           .wind_m_per_s = glm::vec3(downwind.x, 0, downwind.y) *
                           blend_params(&WeatherParams::wind_m_per_s) * gust,
           .time_s = static_cast<float>(time_s)},
      .sun_disc = colours.sun * open_sky,
      .stars = open_sky * glm::smoothstep(0.8F, 1.0F, darkness),
      .rain = precipitation(false),
      .snow = precipitation(true),
      .blown_m = downwind * weather_params[index_of(conditions.start_weather)].wind_m_per_s *
                 static_cast<float>(time_s),
      .backdrop = colours.backdrop,
      .bolt = flash > 0 ? std::optional(static_cast<int>(
                              std::lround(time_s - view::time_since_lightning_s(time_s))))
                        : std::nullopt,
      .baked_shadow = baked_shadow_in(colours, effects && effects->pale_shadows)};
  if (effects) {
    apply_sky_effects(*effects, conditions, change, hour, atmosphere);
  } else if (physical_light &&
             !surroundings.far_terrain.empty()) {  // Only our own stages have any.
    add_physical_sky(surroundings, hour,
                     {.overcast = blend_params(&WeatherParams::overcast),
                      .gloom = blend_params(&WeatherParams::gloom)},
                     atmosphere);
  }
  return atmosphere;
}

}  // namespace hairpin::scene
