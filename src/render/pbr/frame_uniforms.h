#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstddef>

#include "gfx/draw_list.h"
#include "render/pbr/sky_light.h"

namespace hairpin::render {

inline constexpr std::size_t max_cascades = 4, max_lamps = 16;
/// Beyond their dense range, grass and stones thin out as this power of the distance.
inline constexpr float scatter_thinning_power = 1.6F;

/// Mirrors the uniform block of assets/shaders/pbr/frame.glsl, which describes each field. Each
/// group of fields fills 16 bytes.
struct PbrUniforms {
  struct Lamp {
    glm::vec3 position;
    float is_headlamp;
    glm::vec4 direction, intensity;
  };

  glm::mat4 view_projection, inverse_view_projection;
  std::array<glm::mat4, max_cascades> to_cascade;
  glm::mat4 to_hill_shadows;
  glm::vec4 cascade_texel_m;

  glm::vec3 camera;
  float time_s;
  glm::vec3 texture_origin;
  float pixel_rad;
  glm::vec3 forward;
  float near_m;
  glm::vec2 viewport, billboard_facing;
  glm::vec3 shutter_travel_m;
  float morph_start_m;
  glm::vec4 cutaway, clearing;

  glm::vec3 towards_light;
  float is_physical;
  glm::vec3 direct_light;
  float night;
  glm::vec3 towards_sun;
  float shelter;
  glm::vec3 cloud_light;
  float cloud_cover;
  glm::vec3 ground_light;
  float overcast;
  std::array<glm::vec4, 6> irradiance;
  glm::vec2 sun_azimuth, cloud_drift_m;
  glm::vec3 haze_per_m;
  float mist_per_m;
  glm::vec3 wind_m_per_s;
  float mist_top_m;

  glm::vec3 authored_ambient;
  float wetness;
  glm::vec3 authored_sun;
  float saturation;
  glm::vec3 authored_horizon;
  float contrast;
  glm::vec4 authored_glare, authored_cloud, authored_cloud_base;
  glm::vec3 tint;
  float snow_cover;

  int cascade_count, shadow_taps, lamp_count, cloud_steps;
  int occlusion_taps, reflection_steps, shaft_steps, has_probe;
  std::array<Lamp, max_lamps> lamps;

  /// Fills in what the view itself says. The rest is zero.
  [[nodiscard]] static PbrUniforms of(const gfx::DrawList& view, const SkyLight& light);
  /// Returns a copy for another camera, whose matrix takes positions measured from the same origin.
  [[nodiscard]] PbrUniforms seen_with(const glm::mat4& matrix, glm::vec3 facing) const;
};

}  // namespace hairpin::render
