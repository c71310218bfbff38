// Adds the reflections of a wet road. The scene's alpha is 1 in a puddle, and less where the water
// is only a film.

// Returns the slope of the rings that raindrops make.
vec2 rain_rings(vec2 place) {
  const float CELLS_PER_M = 4.0;
  vec3 random = random3(ivec3(floor(place * CELLS_PER_M), 7));
  vec2 away = fract(place * CELLS_PER_M) - 0.35 - 0.3 * random.xy;
  float age = fract(time_s * 1.7 + random.z), radius = length(away) + 1e-4, from_ring = radius - 0.33 * age;
  return away / radius * sin(70.0 * from_ring) * exp(-300.0 * from_ring * from_ring) * squared(1.0 - age);
}

void main() {
  float water = texelFetch(scene_colour, ivec2(gl_FragCoord.xy), 0).a;
  if (water < 0.02) discard;
  vec3 place = place_at(v_screen), ray = normalize(place);
  float roughness = 1.0 - smoothstep(0.55, 1.0, water);
  vec3 n = normal_at(v_screen, place);
  if (n.y < 0.9) n = vec3(0.0, 1.0, 0.0);
  vec2 level = place.xz + texture_origin.xz;
  vec2 slope = 0.08 * rain_rings(level) * overcast / (1.0 + 0.03 * dot(place, place)) +
               roughness * 0.05 * (textureLod(noise_map, level / 4.0, 0.0).ga - 0.5);
  n = normalize(n + vec3(slope.x, 0.0, slope.y));

  vec3 mirrored = reflect(ray, n);
  mirrored.y = abs(mirrored.y);
  vec3 hit = trace_reflection(place, mirrored, dither());
  // A rough film stretches its reflections towards the viewer.
  vec3 seen = vec3(0.0);
  vec2 spread = vec2(0.006, 0.1) * roughness * (0.25 + 3.0 * min(hit.y - v_screen.y, 0.3));
  for (int tap = 0; tap < 6; ++tap) {
    float offset = (float(tap) + dither()) / 3.0 - 1.0;
    seen += min(textureLod(scene_colour, hit.xy + spread * vec2(fract(offset * 7.0) - 0.5, offset), 0.0).rgb, 6.0) / 6.0;
  }
  vec3 light = mix(probe_light(mirrored, 0.05 + 0.3 * roughness), seen, hit.z);
  float reflectance = fresnel(0.03, -dot(ray, n) + 0.05 * overcast + 0.08 * roughness) * water * fog_transmittance(place).g;
  pixel = vec4(light, 1.0) * reflectance;
}
