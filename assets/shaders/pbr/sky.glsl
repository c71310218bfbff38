// The light of the sky, and the haze and mist that take its colour.
uniform sampler2D sky_view;

vec3 sky_radiance(vec3 direction) {
  float sunward = dot(normalize(direction.xz + vec2(0.0, 1e-5)), sun_azimuth);
  vec2 place = sqrt(clamp(vec2(0.5 - 0.5 * sunward, direction.y), 0.0, 1.0));
  vec2 size = vec2(textureSize(sky_view, 0));
  return textureLod(sky_view, (place * (size - 1.0) + 0.5) / size, 0.0).rgb;
}

// Returns the diffuse light from the sky and the ground on a surface that faces this way.
vec3 ambient_light(vec3 n) {
  float x = dot(n.xz, sun_azimuth), z = dot(n.xz, vec2(-sun_azimuth.y, sun_azimuth.x));
  vec4 light = irradiance[0] + irradiance[1] * n.y + irradiance[2] * x +
               irradiance[3] * (3.0 * n.y * n.y - 1.0) + irradiance[4] * x * n.y +
               irradiance[5] * (x * x - z * z);
  return max(light.rgb, 0.0);
}

// The mist is uniform below its top, and thins exponentially above. This is the integral of its
// density from the top to a height.
float mist_integral(float height_m) {
  const float SCALE_HEIGHT = 16.0;
  float above = height_m - mist_top_m;
  return min(above, 0.0) + SCALE_HEIGHT * (1.0 - exp(-max(above, 0.0) / SCALE_HEIGHT));
}

// Returns the mist's mean extinction between the camera and a height.
float mean_mist_per_m(float height_m) {
  float rise = abs(height_m) < 0.2 ? 0.2 : height_m;
  return mist_per_m * (mist_integral(rise) - mist_integral(0.0)) / rise;
}

vec3 fog_transmittance(vec3 place) {
  const float HAZE_SCALE_HEIGHT = 1400.0;
  float thinning = 1.0 / (1.0 + is_physical * max(place.y, 0.0) / HAZE_SCALE_HEIGHT);
  return exp(-length(place) * (haze_per_m * thinning + mean_mist_per_m(place.y)));
}

// It is display-encoded.
vec3 authored_fog_colour(vec3 direction) {
  return authored_horizon + authored_glare.rgb * squared(squared(saturate(dot(direction, towards_light))));
}

vec3 fog_colour(vec3 direction) {
  if (is_physical == 0.0) return to_linear(authored_fog_colour(direction));
  // The air near the ground is not as deep as that at the horizon, so it has less of the sunset.
  return 0.9 * sky_radiance(vec3(direction.x, 0.07 + 0.5 * max(direction.y, 0.0), direction.z));
}

vec3 through_fog(vec3 light, vec3 place) {
  return mix(fog_colour(normalize(place)), light, fog_transmittance(place));
}
