#include "scene/sky/precipitation.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"

namespace hairpin::scene {
namespace {

constexpr glm::vec3 fall_box_m{24, 12, 24};
constexpr int max_drops = 1500;
constexpr int max_splashes = 70;
constexpr float rain_m_per_s = 22;
constexpr float snow_m_per_s = 2.6F;
constexpr float exposure_s = 0.022F;

}  // namespace

std::optional<float> roof_height_m(const content::Ground& ground, glm::vec3 place) {
  const auto top = ground.under(to_fixed(place), 100_fx);
  return top ? std::optional(to_float(top->height_m)) : std::nullopt;
}

Precipitation::Precipitation(const content::EffectTextures& textures, bool is_lit)
    : drop_{.texture = gfx::as_texture(gfx::paint(
                16, 16,
                [](glm::vec2 uv) {
                  return gfx::to_rgba(glm::vec3(1), 1.6F - 3.4F * glm::length(uv - 0.5F));
                })),
            .shading = is_lit ? gfx::Shading::ramp : gfx::Shading::unlit,
            .blend = gfx::Blend::alpha,
            .two_sided = true,
            .fogged = false},
      splash_(drop_),
      flake_(drop_) {
  if (textures.raindrop) drop_.texture = textures.raindrop;
  if (textures.rain_splash) splash_.texture = textures.rain_splash;
  if (textures.snowflake) flake_.texture = textures.snowflake;
}

void Precipitation::draw(const Atmosphere& atmosphere, const content::Ground& ground,
                         glm::vec3 velocity, gfx::DrawList& list) const {
  const gfx::Environment& environment = atmosphere.environment;
  const bool snow = atmosphere.snow > atmosphere.rain;
  const float intensity = std::max(atmosphere.rain, atmosphere.snow);
  const glm::vec3 eye = list.camera.position;
  const glm::vec3 low =
      eye + list.camera.forward() * 11.0F - fall_box_m / 2.0F + glm::vec3(0, 2, 0);
  const bool is_lit = drop_.shading == gfx::Shading::ramp;
  const float rain_opacity = is_lit ? 0.12F : 0.38F;
  const glm::vec3 colour =
      is_lit ? glm::vec3(1)
             : glm::min(environment.ambient * 1.3F + 0.3F * environment.darkness, 1.0F);
  const glm::vec3 steady_wind = glm::vec3(1, 0, 1) * (6 * intensity * intensity);

  // Lit rain is only drawn on a graphics card, which can afford more and finer streaks.
  const float fineness = is_lit && !snow ? 2.5F : 1;

  for (int drop = 0; drop < static_cast<int>(max_drops * intensity * fineness); ++drop) {
    const glm::vec3 start(hash_noise(95, drop, 0), hash_noise(95, drop, 1),
                          hash_noise(95, drop, 2));
    const glm::vec3 falling(
        0, -(snow ? snow_m_per_s : rain_m_per_s) * (0.7F + 0.6F * hash_noise(95, drop, 3)), 0);
    const float flutter_m = snow ? 0.3F * std::sin(environment.time_s * 2 + drop) : 0;
    const glm::vec3 drifted = start * fall_box_m + (falling + steady_wind) * environment.time_s +
                              environment.wind_m_per_s * 0.3F + glm::vec3(flutter_m, 0, 0);
    const glm::vec3 place = low + glm::mod(drifted - low, fall_box_m);
    if (glm::distance(place, eye) < 1.5F || roof_height_m(ground, place) > place.y) continue;

    const float width_m = snow ? 0.028F : 0.008F;
    const glm::vec3 streak = (falling + environment.wind_m_per_s - velocity * 0.6F) *
                             (snow ? exposure_s / 3 : exposure_s / fineness);
    const glm::vec3 across = glm::normalize(glm::cross(streak, place - eye)) * width_m;
    list.add_sprite(gfx::RenderQueue::transparent, snow ? flake_ : drop_, place, across,
                    streak + glm::normalize(glm::cross(place - eye, across)) * width_m,
                    gfx::to_rgba(colour, snow ? 0.9F : rain_opacity));
  }

  for (int splash = 0; splash < static_cast<int>(max_splashes * atmosphere.rain); ++splash) {
    const float cycle = environment.time_s * 5 + hash_noise(96, splash, 0);
    const int turn = static_cast<int>(std::floor(cycle));
    glm::vec3 place =
        low + glm::mod(glm::vec3(hash_noise(97, splash, turn), 0, hash_noise(98, splash, turn)) *
                               fall_box_m -
                           low,
                       fall_box_m);
    const auto height_m = roof_height_m(ground, place);
    if (!height_m) continue;
    place.y = *height_m + 0.03F;
    const float radius_m = 0.03F + 0.09F * glm::fract(cycle);
    list.add_sprite(gfx::RenderQueue::transparent, splash_, place,
                    list.camera.orientation * glm::vec3(radius_m, 0, 0), {0, radius_m / 2, 0},
                    gfx::to_rgba(colour, 0.5F * (1 - glm::fract(cycle))));
  }
}

}  // namespace hairpin::scene
