#include "render/pbr/frame_uniforms.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "render/gl/projection.h"

namespace hairpin::render {
namespace {

/// Every detail texture repeats within this distance.
constexpr float texture_period_m = 256;

glm::vec2 azimuth_of(glm::vec3 way) { return glm::normalize(glm::vec2(way.x, way.z + 1e-5F)); }

void set_sky(PbrUniforms& frame, const gfx::PhysicalSky& sky) {
  constexpr glm::vec3 rayleigh_per_m{0.0058e-3F, 0.0136e-3F, 0.0331e-3F};
  // Fine haze scatters blue the most, and the droplets of thick weather scatter all alike.
  const glm::vec3 haze_tint = glm::mix(glm::vec3(0.72F, 0.95F, 1.35F), glm::vec3(1), sky.overcast);
  frame.is_physical = 1;
  frame.towards_sun = sky.towards_sun;
  frame.shelter = sky.shelter;
  frame.overcast = sky.overcast;
  frame.cloud_drift_m = sky.cloud_drift_m;
  frame.haze_per_m = haze_tint * sky.haze_per_m + rayleigh_per_m;
  frame.mist_per_m = sky.mist_per_m;
  frame.mist_top_m = sky.mist_top_m - frame.camera.y;
  frame.saturation = sky.grade.saturation;
  frame.contrast = sky.grade.contrast;
  frame.tint = to_linear(sky.grade.tint);
  // Only snow makes the land this bright.
  frame.snow_cover = glm::smoothstep(0.7F, 0.75F, sky.ground_colour.b);
}

}  // namespace

PbrUniforms PbrUniforms::of(const gfx::DrawList& view, const SkyLight& light) {
  const gfx::Camera& camera = view.camera;
  const gfx::Environment& environment = view.environment;
  PbrUniforms frame{};
  frame.camera = camera.position;
  frame.time_s = environment.time_s;
  frame.texture_origin = glm::mod(camera.position, texture_period_m);
  frame.forward = camera.forward();
  frame.near_m = camera.near_m;
  frame.morph_start_m = view.terrain_morph.start_m;
  frame.cutaway = view.cutaway_target ? glm::vec4(*view.cutaway_target - camera.position, 1)
                                      : glm::vec4(0, 0, 1, 0);
  frame.clearing = {view.clearing.centre - camera.position, view.clearing.radius_m};

  frame.towards_light = frame.towards_sun = view.lights.sun.direction;
  frame.direct_light = light.direct;
  frame.night = light.night;
  frame.cloud_light = light.on_clouds;
  frame.cloud_cover = environment.cloud_cover;
  frame.ground_light = light.ground;
  frame.irradiance = light.irradiance;
  frame.haze_per_m = glm::vec3(environment.fog_per_m);
  frame.wind_m_per_s = environment.wind_m_per_s;
  frame.wetness = environment.wetness;
  frame.authored_ambient = environment.ambient;
  frame.authored_sun = view.lights.sun.colour;
  frame.authored_horizon = environment.horizon;
  frame.authored_glare = {environment.glare, 0};
  frame.authored_cloud = {environment.cloud, 0};
  frame.authored_cloud_base = {glm::mix(environment.cloud, environment.zenith, 0.3F) * 0.78F, 0};
  if (environment.sky) set_sky(frame, *environment.sky);
  frame.sun_azimuth = azimuth_of(frame.towards_sun);

  // By a true exposure, street lamps and floodlights would not show until well after sunset.
  constexpr float dusk_lamp_exposure = 0.045F, hot_spot = 2;
  const float area_exposure = std::max(
      light.exposure, dusk_lamp_exposure * glm::smoothstep(0.0F, 0.08F, environment.darkness));
  frame.lamp_count = static_cast<int>(std::min(view.lights.lamps.size(), max_lamps));
  for (int index = 0; index < frame.lamp_count; ++index) {
    const gfx::Lamp& lamp = view.lights.lamps[index];
    const float exposure = lamp.shows_at_dusk ? area_exposure : light.exposure;
    frame.lamps[index] = {lamp.position - camera.position,
                          lamp.is_headlamp ? 1.0F : 0.0F,
                          {lamp.direction, lamp.shows_at_dusk ? hot_spot : 0},
                          {lamp.candela * (exposure / std::numbers::pi_v<float>), 0}};
  }

  frame.view_projection = view_projection_of(camera, view.viewport.aspect());
  frame.inverse_view_projection = glm::inverse(glm::dmat4(frame.view_projection));
  frame.billboard_facing = azimuth_of(-camera.forward());
  return frame;
}

PbrUniforms PbrUniforms::seen_with(const glm::mat4& matrix, glm::vec3 facing) const {
  PbrUniforms frame = *this;
  frame.view_projection = matrix;
  frame.inverse_view_projection = glm::inverse(glm::dmat4(matrix));
  frame.billboard_facing = azimuth_of(facing);
  frame.cutaway.w = 0;
  return frame;
}

}  // namespace hairpin::render
