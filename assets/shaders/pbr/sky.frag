// The sky, with the sun, the moon, the stars and the clouds.
uniform sampler2D cloud_map;

vec3 stars(vec3 direction) {
  const float CELLS = 150.0;
  vec3 random = random3(ivec3(floor(direction * CELLS)));
  vec3 star = normalize(floor(direction * CELLS) + 0.3 + 0.4 * fract(random * 37.0));
  float radius = max(0.7 * pixel_rad, 0.0005);
  float brightness = pow(random.x, 70.0) * exp(-squared(distance(direction, star) / radius));
  return mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.85, 0.7), random.y) * brightness * 0.5 * smoothstep(0.02, 0.3, direction.y);
}

// The discs are drawn larger than life, as the eye sees them.
vec3 heavenly_bodies(vec3 direction) {
  float from_sun = distance(direction, towards_sun), from_moon = distance(direction, towards_light);
  vec3 light = cloud_light * (1.0 - night) * 90.0 * fade_out(0.009, 0.0115, from_sun) * smoothstep(-0.005, 0.005, direction.y);
  float seas = 0.4 + textureLod(noise_map, direction.xy * 11.0, 2.0).r;
  vec3 moon = vec3(0.85, 0.92, 1.0) * (3.0 * seas * fade_out(0.012, 0.0135, from_moon) + 0.03 * exp(-9.0 * from_moon));
  return light + night * (moon + stars(direction));
}

void main() {
  vec3 direction = own_direction();
#ifdef PROBE
  vec4 clouds = clouds_towards(direction, min(cloud_steps, 8), 0.5);
  vec3 light = sky_radiance(direction);
#else
  // These taps average out the noise of the ray march.
  vec2 texel = 0.5 / vec2(textureSize(cloud_map, 0));
  vec4 clouds = 0.25 * (texture(cloud_map, v_screen + texel) + texture(cloud_map, v_screen - texel) +
                        texture(cloud_map, v_screen + texel * vec2(1.0, -1.0)) + texture(cloud_map, v_screen - texel * vec2(1.0, -1.0)));
  vec3 light = sky_radiance(direction) + is_physical * heavenly_bodies(direction) * clouds.a;
#endif
  if (is_physical > 0.0) {
    light = light * clouds.a + clouds.rgb;
    // Only the haze of thick weather hides the clouds, because the sky already has a clear day's.
    vec3 far = direction * 600.0 / (max(direction.y, 0.0) + 0.06);
    float seen = exp(-length(far) * (0.14 * haze_per_m.g + 0.6 * mean_mist_per_m(far.y)));
    light = mix(fog_colour(direction), light, seen);
  }
#ifndef PROBE
  light += shaft_light(screen_light_at(FAR_PLANE));
#endif
  pixel = vec4(light, 0.0);
}
