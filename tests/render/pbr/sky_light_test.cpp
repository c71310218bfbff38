#include "render/pbr/sky_light.h"

#include <cmath>
#include <numbers>

#include "support/testing.h"

namespace hairpin::render {
namespace {

SkyLight light_under(float elevation_deg, gfx::PhysicalSky sky = {}) {
  const float elevation_rad = glm::radians(elevation_deg);
  sky.towards_sun = {std::cos(elevation_rad), std::sin(elevation_rad), 0};
  const glm::vec3 towards_moon(0, 0.6F, 0.8F);
  return SkyLighting().update({.direction = elevation_deg > 0 ? sky.towards_sun : towards_moon},
                              {.sky = sky});
}

/// Returns what level white ground in the shade reflects.
glm::vec3 shade_of(const SkyLight& light) {
  return light.irradiance[0] + light.irradiance[1] + 2.0F * light.irradiance[3];
}

float lux_of(float exposed, const SkyLight& light) {
  return exposed * std::numbers::pi_v<float> / light.exposure;
}

TEST(SkyLight, AClearMiddayHasTheIlluminanceThatIsMeasuredOutdoors) {
  const SkyLight light = light_under(55);
  EXPECT_NEAR(lux_of(light.direct.g, light), 105'000, 12'000);
  EXPECT_NEAR(lux_of(shade_of(light).g, light), 17'000, 8'000);
  EXPECT_GT(shade_of(light).b, 1.5F * shade_of(light).r);
}

TEST(SkyLight, TheSunReddensAndDimsAsItSets) {
  float last_blue = 2, last_lux = 130'000;
  for (const float elevation_deg : {60.0F, 30.0F, 15.0F, 7.0F, 3.0F, 1.0F}) {
    const SkyLight light = light_under(elevation_deg);
    EXPECT_LT(light.direct.b / light.direct.r, last_blue);
    EXPECT_LT(lux_of(light.direct.g, light), last_lux);
    last_blue = light.direct.b / light.direct.r;
    last_lux = lux_of(light.direct.g, light);
  }
  EXPECT_LT(last_blue, 0.15);
}

TEST(SkyLight, AnOvercastSkyIsGreyAndCastsNoShadow) {
  const SkyLight light = light_under(40, {.overcast = 1, .gloom = 0.6F});
  EXPECT_LT(light.direct.g, 0.15F * shade_of(light).g);
  EXPECT_NEAR(shade_of(light).b / shade_of(light).r, 1.1, 0.2);
}

TEST(SkyLight, TheRoadCanBeSeenAtEveryHourAndIsDarkestAtNight) {
  const auto road_at = [](float elevation_deg) {
    const SkyLight light = light_under(elevation_deg);
    const float sine = elevation_deg > 0 ? std::sin(glm::radians(elevation_deg)) : 0.6F;
    return shade_of(light).g + light.direct.g * sine;
  };
  for (const float elevation_deg : {-6.0F, -3.0F, -0.5F, 2.0F, 8.0F, 20.0F}) {
    EXPECT_GT(road_at(elevation_deg), road_at(-30)) << elevation_deg;
    EXPECT_LT(road_at(elevation_deg), road_at(60)) << elevation_deg;
  }
  EXPECT_GT(road_at(-30), 0.01F * road_at(60));
}

}  // namespace
}  // namespace hairpin::render
