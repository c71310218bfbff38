#include "render/pbr/sky_light.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

namespace hairpin::render {
namespace {

constexpr float pi_sr = std::numbers::pi_v<float>;
/// The sunlight in space, balanced so that it is nearly white at the ground at midday.
constexpr glm::vec3 sun_lux = glm::vec3(0.97F, 1, 1.06F) * 128'000.0F;
/// The night is about thirty times as bright as a full moon's, and blue, as films show it.
constexpr glm::vec3 moon_lux{3.0F, 4.2F, 6.6F};
constexpr glm::vec3 night_zenith_nits{0.06F, 0.16F, 0.48F}, night_horizon_nits{0.24F, 0.5F, 1.1F};
/// This suits a road under headlights.
constexpr float night_exposure = 0.075F;

const AtmosphericScattering& earth() {
  static const AtmosphericScattering scattering;
  return scattering;
}

struct SkyTexel {
  glm::vec3 direction;
  float solid_angle;
};

const std::vector<SkyTexel>& sky_texels() {
  static const std::vector<SkyTexel> texels = [] {
    std::vector<SkyTexel> all;
    for (int row = 0; row < SkyView::rows; ++row) {
      for (int column = 0; column < SkyView::columns; ++column)
        all.push_back({SkyView::direction(column, row), SkyView::solid_angle(column, row)});
    }
    return all;
  }();
  return texels;
}

/// Sets each texel to `radiance_at(direction, its present radiance)`.
void repaint(SkyView& view, const auto& radiance_at) {
  for (std::size_t index = 0; index < view.texels.size(); ++index) {
    glm::vec4& texel = view.texels[index];
    texel = {radiance_at(sky_texels()[index].direction, glm::vec3(texel)), 1};
  }
}

glm::vec3 horizontal_illuminance(const SkyView& view) {
  glm::vec3 sum(0);
  for (std::size_t index = 0; index < view.texels.size(); ++index) {
    const auto& [direction, solid_angle] = sky_texels()[index];
    sum += glm::vec3(view.texels[index]) * (direction.y * solid_angle);
  }
  return sum;
}

float luminance_of(glm::vec3 colour) { return glm::dot(colour, {0.2126F, 0.7152F, 0.0722F}); }

/// Projects the sky over a uniform ground on to spherical harmonics, and convolves them with the
/// cosine lobe.
std::array<glm::vec4, 6> irradiance_of(const SkyView& view, glm::vec3 ground) {
  constexpr std::array factors{1.0F / 4, 1.0F / 2, 1.0F / 2, 5.0F / 64, 15.0F / 16, 15.0F / 64};
  std::array<glm::vec4, 6> terms{glm::vec4(ground, 0)};
  for (std::size_t index = 0; index < view.texels.size(); ++index) {
    const auto& [way, solid_angle] = sky_texels()[index];
    const glm::vec4 excess = (view.texels[index] - glm::vec4(ground, 1)) * (solid_angle / pi_sr);
    const std::array basis{
        1.0F, way.y, way.x, 3 * way.y * way.y - 1, way.x * way.y, way.x * way.x - way.z * way.z};
    for (std::size_t term = 0; term < terms.size(); ++term)
      terms[term] += excess * (factors[term] * basis[term]);
  }
  return terms;
}

/// The eye adapts only in part, so dusk and storms stay darker than noon.
float exposure_for(float metered_lux, float ground_albedo, const gfx::PhysicalSky& sky) {
  constexpr float white_at_noon = 1.85F;
  const float daylight =
      glm::smoothstep(std::log2(8.0F), std::log2(60'000.0F), std::log2(metered_lux));
  const float white = white_at_noon * std::lerp(0.22F, 1.0F, daylight) * (1 - 0.4F * sky.overcast) *
                      (1 - 0.55F * sky.gloom) / std::max(0.85F + 0.55F * ground_albedo, 1.0F);
  return std::min(white * pi_sr / metered_lux,
                  night_exposure / std::max(2.6F * ground_albedo, 1.0F));
}

}  // namespace

const SkyLight& SkyLighting::update(const gfx::DirectionalLight& sun,
                                    const gfx::Environment& environment) {
  if (environment.sky) {
    light_physically(*environment.sky, sun.direction);
  } else {
    light_as_authored(sun, environment);
  }
  return light_;
}

void SkyLighting::light_physically(const gfx::PhysicalSky& sky, glm::vec3 towards_light) {
  constexpr float cloud_height_km = 1.0F;
  const float sine = sky.towards_sun.y;
  // The sky changes fastest while the sun is low.
  if (std::abs(sine - clear_sky_sine_) > 0.0003F + 0.01F * std::abs(sine)) {
    clear_sky_sine_ = sine;
    clear_sky_ = earth().sky_view(sine);
  }
  SkyView& view = light_.view = clear_sky_;
  repaint(view, [](glm::vec3 way, glm::vec3 scattered) {
    return scattered * sun_lux +
           glm::mix(night_zenith_nits, night_horizon_nits, 1 / (1 + 7 * way.y));
  });
  const bool is_moonlit = glm::dot(towards_light, sky.towards_sun) < 0.99F;
  glm::vec3 direct = is_moonlit ? moon_lux : sun_lux * earth().transmittance(0.25F, sine);
  const glm::vec3 on_clouds =
      sun_lux * earth().transmittance(cloud_height_km, sine) + moon_lux * 0.4F;

  // Cloud mixes the sun's light with the sky's, and spreads it from a bright zenith.
  const glm::vec3 clear_lux = direct * towards_light.y + horizontal_illuminance(view);
  const glm::vec3 overcast_nits =
      glm::mix(clear_lux, luminance_of(clear_lux) * glm::vec3(0.9F, 1, 1.16F), 0.7F) *
      (0.2F * (1 - 0.8F * sky.gloom));
  repaint(view, [&](glm::vec3 way, glm::vec3 clear) {
    return glm::mix(clear, overcast_nits * (0.72F + 0.42F * way.y), sky.overcast * sky.overcast);
  });
  direct *= 1 - 0.992F * sky.overcast;

  const glm::vec3 on_ground = direct * towards_light.y + horizontal_illuminance(view);
  const glm::vec3 albedo = to_linear(sky.ground_colour) * 0.75F;
  const float exposure = light_.exposure =
      exposure_for(luminance_of(0.55F * on_ground + 0.45F * direct), luminance_of(albedo), sky);
  const glm::vec3 flash = glm::vec3(0.5F, 0.55F, 0.7F) * sky.flash;
  repaint(view, [&](glm::vec3 /*way*/, glm::vec3 nits) { return nits * exposure + flash; });
  light_.direct = direct * (exposure / pi_sr);
  // The exposure suits the land, and would burn out the clouds while the sun is low.
  light_.on_clouds = on_clouds * (exposure / pi_sr);
  light_.on_clouds /= std::max(luminance_of(light_.on_clouds) / 1.25F, 1.0F);
  light_.ground = albedo * on_ground * (exposure / pi_sr);
  light_.night = 1 - glm::smoothstep(-0.15F, -0.07F, sine);
  light_.irradiance = irradiance_of(view, light_.ground);
  // Sunlit banks, trees and clouds hide part of the sky, and make the shade less blue.
  light_.irradiance[0] += glm::vec4(0.16F * light_.ground + 0.012F * light_.direct, 0);
  // Real air holds more aerosols than the model's, so a clear sky looks paler and brighter.
  const float pallor = (1 - sky.overcast) * (1 - light_.night) * glm::smoothstep(0.0F, 0.3F, sine);
  repaint(view, [pallor](glm::vec3 /*way*/, glm::vec3 seen) {
    return seen + (0.12F * seen + 0.26F * luminance_of(seen)) * pallor;
  });
}

void SkyLighting::light_as_authored(const gfx::DirectionalLight& sun,
                                    const gfx::Environment& environment) {
  repaint(light_.view, [&](glm::vec3 way, glm::vec3 /*last*/) {
    return to_linear(
        glm::mix(environment.horizon, environment.zenith, 1 - std::exp(-3.4F * way.y)));
  });
  const glm::vec3 ambient = to_linear(environment.ambient);
  light_.exposure = night_exposure;
  light_.direct = to_linear(environment.ambient + sun.colour) - ambient;
  // Nothing says what colour the land is, so it reflects more as the sun adds less.
  light_.ground = ambient * std::lerp(1.0F, 0.55F, std::min(4 * luminance_of(light_.direct), 1.0F));
  light_.irradiance = {glm::vec4(ambient + light_.ground, 0) / 2.0F,
                       glm::vec4(ambient - light_.ground, 0) / 2.0F};
}

}  // namespace hairpin::render
