// A ray-marched layer of cumulus. A 2D map gives each cloud's outline, and 3D noise erodes it.
const float CLOUD_BASE = 1500.0, CLOUD_DEPTH = 1100.0;
const float CLOUD_MAP_WIDTH = 26000.0;

// Returns how far a place is inside a cloud's outline. It is negative outside.
float cloud_margin(vec2 map_place) {
  return textureLod(noise_map, map_place, 2.2).r - mix(0.76, 0.3, cloud_cover);
}

// `place.y` is measured from the base of the clouds.
float cloud_shape(vec3 place) {
  float height = place.y / CLOUD_DEPTH;
  return min(cloud_margin(place.xz / CLOUD_MAP_WIDTH), 0.36) - 0.3 * height * height - 0.06 * height -
         0.25 * squared(saturate(1.0 - height * 9.0));
}

// Three oblique projections of the 2D billows stand in for 3D noise. None is vertical, which would
// give the clouds fluted sides.
float cloud_erosion(vec3 place) {
  place /= 5600.0;
  float billows = textureLod(noise_map, place.xz + place.y * vec2(1.1, -0.9), 0.0).b +
                  textureLod(noise_map, vec2(place.x - 0.3 * place.z, 1.5 * place.y + 0.4 * place.z), 0.0).b +
                  textureLod(noise_map, vec2(1.5 * place.y - 0.4 * place.x, place.z + 0.3 * place.x), 0.0).b;
  return max(0.2 - 0.09 * billows, 0.0);
}

// Returns the distance to a height above the curved ground.
float distance_to_height(float height_m, float up) {
  const float EARTH_RADIUS = 3000000.0;
  return 2.0 * height_m / (up + sqrt(up * up + 2.0 * height_m / EARTH_RADIUS));
}

// Returns the light of thin, high cloud (rgb), and its transmittance (a).
vec4 cirrus(vec3 direction, vec2 origin) {
  vec2 place = (origin + direction.xz * distance_to_height(7000.0, direction.y)) / 90000.0;
  vec4 patches = textureLod(noise_map, place, 0.0);
  float streaks = textureLod(noise_map, place * vec2(1.3, 4.5) + 0.22 * patches.ga, 0.0).a;
  float opacity = 0.4 * smoothstep(0.42, 0.85, streaks) * smoothstep(0.42, 0.7, patches.g) *
                  smoothstep(0.0, 0.2, direction.y);
  vec3 light = cloud_light * (0.4 + 0.7 * phase(dot(direction, towards_sun), 0.65)) +
               0.6 * ambient_light(vec3(0.0, 1.0, 0.0));
  return vec4(light * opacity, 1.0 - opacity);
}

// A full deck of cloud has the overcast sky's own light, and is darker where it is thicker.
vec3 stratus(vec3 direction, vec2 origin) {
  vec2 place = (origin + direction.xz * distance_to_height(900.0, direction.y)) / 14000.0;
  vec4 broad = textureLod(noise_map, place, 0.0);
  float billows = textureLod(noise_map, place * 2.3 + 0.08 * broad.ga, 0.0).b;
  float thickness = 0.55 * broad.r + 0.25 * broad.g + 0.2 * billows;
  float shading = exp2(-5.5 * (thickness - 0.42) * smoothstep(0.0, 0.16, direction.y));
  return sky_radiance(direction) * shading;
}

vec4 cumulus(vec3 direction, vec2 origin, int steps, float jitter) {
  const float EXTINCTION = 0.16;
  float first_m = distance_to_height(CLOUD_BASE, direction.y);
  float depth_m = distance_to_height(CLOUD_BASE + CLOUD_DEPTH, direction.y) - first_m;
  float step_m = depth_m / float(steps);
  float sunward = dot(direction, towards_sun);
  // The sun lights the ground in fair weather, so no cloud quite covers it.
  float gap = 0.3 * smoothstep(0.965, 0.999, dot(direction, towards_light));
  float silver = 0.9 * phase(sunward, 0.72);
  vec3 from_above = ambient_light(vec3(0.0, 1.0, 0.0));
  vec3 light = vec3(0.0);
  float transmittance = 1.0;
  for (int index = 0; index < steps && transmittance > 0.02; ++index) {
    float height = (float(index) + jitter) / float(steps);
    vec2 level = origin + direction.xz * (first_m + depth_m * height);
    vec3 place = vec3(level.x, height * CLOUD_DEPTH, level.y);
    float inside = cloud_shape(place) - gap;
    if (inside <= 0.0) continue;
    inside -= cloud_erosion(place);
    if (inside <= 0.0) continue;
    vec3 near_sun = place + towards_sun * 110.0;
    float shade = 9.0 * max(cloud_shape(near_sun) - cloud_erosion(near_sun), 0.0) +
                  12.0 * max(cloud_shape(place + towards_sun * 420.0) - 0.07, 0.0);
    // The slower term stands in for light that is scattered many times.
    float sunlit = (0.55 + silver) * exp(-3.2 * shade) + 0.2 * exp(-0.8 * shade);
    vec3 ambient = mix(0.6 * from_above + 0.15 * ground_light, 1.25 * from_above, height);
    float kept = exp(-EXTINCTION * inside * step_m);
    light += (cloud_light * sunlit + ambient) * transmittance * (1.0 - kept);
    transmittance *= kept;
  }
  float seen = exp(-first_m / 42000.0) * smoothstep(0.0, 0.035, direction.y);
  return mix(vec4(0.0, 0.0, 0.0, 1.0), vec4(light, transmittance), seen);
}

// Returns the light of all the clouds (rgb), and how much of the sky shows through them (a).
vec4 clouds_towards(vec3 direction, int steps, float jitter) {
  vec4 fair = vec4(0.0, 0.0, 0.0, 1.0);
  if (direction.y <= 0.0 || steps == 0) return fair;
  vec2 origin = camera.xz - cloud_drift_m;
  float deck = smoothstep(0.3, 1.0, overcast);
  if (deck < 1.0) {
    vec4 low = cumulus(direction, origin, steps, jitter), high = cirrus(direction, origin);
    fair = vec4(low.rgb + high.rgb * low.a, low.a * high.a);
  }
  return mix(fair, vec4(stratus(direction, origin), 0.0), deck);
}

// The shadows are smaller than the clouds, so that they show on a hillside, and they are faint near
// the camera, whose exposure is set for sunlight.
float cloud_shadow(vec3 place) {
  vec2 world = camera.xz + place.xz - cloud_drift_m;
  float shaded = smoothstep(0.02, 0.12, cloud_margin(world / 7000.0));
  return 1.0 - is_physical * shaded * mix(0.22, 0.85, smoothstep(60.0, 600.0, length(place)));
}
