// The fine structure of a car's materials, and its dirt. Both are fixed in the mesh's own space.
uniform mat4 transform;

struct MeshPoint {
  vec3 place;
  vec3 weights;  // How far the surface faces along each axis
};

MeshPoint mesh_point(vec3 face) {
  vec3 n = face * mat3(transform), weights = n * n * n * n;
  return MeshPoint((v_place - transform[3].xyz) * mat3(transform), weights / (weights.x + weights.y + weights.z));
}

// Triplanar noise about 0. A repeat of 1 per metre gives features about 0.1 m wide.
vec4 solid_noise(MeshPoint point, vec3 repeats_per_m) {
  vec3 place = point.place * repeats_per_m;
  return texture(noise_map, place.zy) * point.weights.x + texture(noise_map, place.xz) * point.weights.y +
         texture(noise_map, place.xy) * point.weights.z - 0.5;
}

vec3 bumped_by_height(vec3 n, float height_m) {
  vec3 dx = dFdx(v_place), dy = dFdy(v_place), across = cross(dy, n), down = cross(n, dx);
  float area = dot(dx, across);
  return bumped(n, clamp((dFdx(height_m) * across + dFdy(height_m) * down) * area / (area * area + 1e-26), -0.5, 0.5));
}

// Returns -1 or 1 for the two sets of threads of a twill, fading to 0 before they alias.
float twill(MeshPoint point, float thread_m) {
  vec3 weights = point.weights, place = point.place / thread_m;
  vec2 cloth = weights.x > max(weights.y, weights.z) ? place.zy : weights.y > weights.z ? place.xz : place.xy;
  return sin(0.5 * PI * (floor(cloth.x) + cloth.y)) * fade_out(0.7, 1.8, length(fwidth(place)));
}

void add_grain(inout Surface surface, MeshPoint point) {
  float edge_on = 1.0 - saturate(dot(surface.normal, -normalize(v_place)));
  if (IS_FABRIC || IS_MOULDED) {
    vec4 patches = solid_noise(point, vec3(2.6)), fine = solid_noise(point, vec3(34.0));
    if (IS_FABRIC) {
      // The nap lies in patches, and its fibres catch the light at a low angle.
      surface.albedo *= (1.0 + 0.55 * patches.g + 1.1 * fine.a) * (0.8 + 0.7 * edge_on * edge_on);
      surface.albedo += 0.016 * edge_on * edge_on * (1.0 + 1.5 * patches.a + 2.0 * fine.b);
      surface.normal = bumped_by_height(surface.normal, 0.0006 * patches.b + 0.0002 * fine.a);
    } else {
      surface.albedo *= 1.0 + 0.5 * patches.g + 0.5 * fine.a;
      surface.roughness += 0.5 * patches.a;
      surface.normal = bumped_by_height(surface.normal, 0.0002 * fine.b);
    }
  }
  if (IS_CARBON) {
    float thread = twill(point, 0.0021);
    surface.albedo *= 1.0 + 0.5 * thread;
    surface.roughness -= 0.1 * thread;
  }
  if (IS_WHEEL) {
    // The arch hides the sky from the top of a wheel, and the brakes dull its paint.
    surface.occlusion *= 1.0 - 0.7 * smoothstep(-0.05, 0.34, v_place.y - transform[3].y);
    surface.albedo *= 0.7;
  }
  // Light that enters the clear coat at a low angle comes back dimmer.
  if (GLOSS_MASK) surface.albedo *= 0.86 - 0.4 * edge_on * edge_on;
}

// Returns how much of a surface the dirt hides. A film of dust settles within seconds, in streaks
// that the wind draws out. Splashes build up on it.
float dirt_cover(MeshPoint point, float lightness) {
  float amount = max(dirt.a, 0.0), exposure = v_traits.z;
  if (amount * exposure == 0.0) return 0.0;
  vec4 streaks = solid_noise(point, IS_WHEEL ? vec3(0.8) : vec3(0.9, 0.9, 0.2)), specks = solid_noise(point, vec3(3.6, 3.6, 2.2));
  float film = (0.5 * (1.0 - exp(-30.0 * amount)) * exposure + 0.45 * amount) * exposure;
  // Dust hardly shows on a pale rim unless there is more of it.
  if (IS_WHEEL) film *= 0.6 + 1.7 * lightness;
  float splashed = (0.2 * (1.0 - exp(-30.0 * amount)) + 0.6 * amount) * exposure;
  float splashes = smoothstep(0.0, 0.1, 0.6 * specks.a + 0.5 * specks.b + 0.4 * streaks.g + 0.5 * splashed - 0.24);
  return 1.0 - (1.0 - saturate(film * (1.0 + 2.6 * streaks.a + specks.g))) * (1.0 - 0.8 * splashes * saturate(8.0 * splashed));
}

// The dirt's colour was chosen for display. Dry dust is greyer, and it does not stay on rubber.
vec3 dirt_albedo() {
  vec3 colour = to_linear(dirt.rgb);
  return (IS_WHEEL ? 0.26 : 0.4) * mix(colour, vec3(luminance(colour)), 0.36);
}
