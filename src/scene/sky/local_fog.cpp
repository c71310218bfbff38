#include "scene/sky/local_fog.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

#include "core/math/floats.h"
#include "gfx/colour.h"
#include "view/local_weather.h"

namespace hairpin::scene {
namespace {

/// A fog's colour was chosen for the stage's own hour, so it dims with the light of any other.
glm::vec3 lit_colour(const content::WeatherKey::Fog& fog, const content::Stage& stage,
                     const content::Sky& sky, const view::RaceView& race) {
  const auto light_at = [&sky](Fixed hour) {
    return sky.at(content::SkySet::clear, to_float(hour)).high_light;
  };
  return gfx::to_rgb(fog.colour) *
         glm::min(light_at(race.conditions.start_hour) / light_at(stage.conditions.start_hour),
                  1.0F);
}

}  // namespace

void apply_local_fog(const content::Stage& stage, const content::Sky& sky,
                     const view::RaceView& race, const view::CarView& car, Atmosphere& atmosphere) {
  if (stage.weather_keys.empty()) return;
  const content::WeatherKey::Fog fog = view::weather_key_at(stage.weather_keys, car.at_m).world_fog;
  gfx::Environment& environment = atmosphere.environment;
  const float per_m = to_float(fog.per_km) / 1000;
  if (race.weather_keys.empty()) {
    // Weather that the player chose keeps its colours, and its fog if that is thicker.
    environment.fog_per_m = std::max(environment.fog_per_m, per_m);
    return;
  }
  // The road looks as wet as it is, even between two showers.
  if (!content::is_snowfall(race.conditions.start_weather))
    environment.wetness = std::max(environment.wetness, to_float(race.conditions.wetness_at(0_fx)));
  // A key without fog need not have a colour, so the colour fades in with the density.
  environment.horizon = glm::mix(environment.horizon, lit_colour(fog, stage, sky, race),
                                 std::min(per_m * sky.visibility_m, 1.0F));
  environment.fog_per_m = std::max(per_m, 1 / sky.visibility_m);
}

void draw_sky_fog(const content::Stage& stage, const content::Sky& sky, const view::RaceView& race,
                  const view::CarView& car, gfx::DrawList& list) {
  // The sky is fogged as if it were this far away.
  constexpr float sky_km = 0.1F;
  // A sprite this much wider than its distance fills any view.
  constexpr float spread = 20;
  static const gfx::Material veil{
      .shading = gfx::Shading::unlit, .blend = gfx::Blend::alpha, .two_sided = true};
  if (race.weather_keys.empty()) return;
  const content::WeatherKey::Fog fog = view::weather_key_at(race.weather_keys, car.at_m).sky_fog;
  const Rgba colour =
      gfx::to_rgba(lit_colour(fog, stage, sky, race), 1 - std::exp(-sky_km * to_float(fog.per_km)));
  if (colour.a == 0) return;
  const glm::mat3 axes = glm::mat3_cast(list.camera.orientation) * (list.camera.near_m * 10);
  list.add_sprite(gfx::RenderQueue::sky, veil, list.camera.position - axes[2], axes[0] * spread,
                  axes[1] * spread, colour);
}

}  // namespace hairpin::scene
