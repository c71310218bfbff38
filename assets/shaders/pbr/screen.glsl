// Reads what earlier passes have drawn of this view.
uniform sampler2D scene_depth, scene_colour;
// It has half the resolution. r: ambient occlusion. g: sun shafts. b: headlight beams. a: depth
uniform sampler2D screen_light;
uniform samplerCube probe;

layout(location = 0) out vec4 pixel;

// Interleaved gradient noise.
float dither() { return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))); }

// Returns each of 16 levels once in any square of 4 by 4 pixels, so that a blur of that size
// removes it.
float ordered_dither() {
  ivec2 cell = ivec2(gl_FragCoord.xy);
  int both = cell.x ^ cell.y;
  return (float((both & 1) << 3 | (cell.y & 1) << 2 | (both & 2) | (cell.y & 2) >> 1) + 0.5) / 16.0;
}

// Returns the distance along the camera's axis.
float depth_at(vec2 screen) {
  float stored = textureLod(scene_depth, screen, 0.0).r;
  return near_m * FAR_PLANE / (near_m + (1.0 - stored) * (FAR_PLANE - near_m));
}

// Returns the point at a depth of one metre.
vec3 ray_through(vec2 screen) {
  vec4 on_near_plane = inverse_view_projection * vec4(screen * 2.0 - 1.0, -1.0, 1.0);
  return on_near_plane.xyz / (on_near_plane.w * near_m);
}

vec3 place_at(vec2 screen) { return ray_through(screen) * depth_at(screen); }

// Returns the centre of the full-size pixel that stands for this one of a half-size pass.
vec2 half_size_pixel() { return (floor(gl_FragCoord.xy) * 2.0 + 0.5) / viewport; }

// Returns the normal of the depth buffer, from whichever neighbours are on the same surface.
vec3 normal_at(vec2 screen, vec3 place) {
  vec2 right = vec2(1.0 / viewport.x, 0.0), up = vec2(0.0, 1.0 / viewport.y);
  vec3 a = place_at(screen + right) - place, b = place - place_at(screen - right);
  vec3 c = place_at(screen + up) - place, d = place - place_at(screen - up);
  vec3 n = cross(dot(a, a) < dot(b, b) ? a : b, dot(c, c) < dot(d, d) ? c : d);
  n *= inversesqrt(dot(n, n) + 1e-30);
  return dot(n, place) > 0.0 ? -n : n;
}

// Bilateral upsampling: texels at another depth count for less.
vec3 screen_light_at(float depth_m) {
  vec2 place = (gl_FragCoord.xy - 0.5) * 0.5, within = clamp(fract(place), 0.1, 0.9);
  ivec2 last = textureSize(screen_light, 0) - 1;
  vec4 sum = vec4(0.0);
  for (int tap = 0; tap < 4; ++tap) {
    ivec2 corner = ivec2(tap % 2, tap / 2);
    vec4 texel = texelFetch(screen_light, min(ivec2(place) + corner, last), 0);
    vec2 weights = mix(1.0 - within, within, vec2(corner));
    sum += vec4(texel.rgb, 1.0) * weights.x * weights.y / (0.002 + squared(texel.a / depth_m - 1.0));
  }
  return sum.rgb / sum.a;
}

// Returns the light that the air near the camera scatters towards it.
vec3 shaft_light(vec3 screen_lighting) {
  return direct_light * screen_lighting.g + vec3(1.0, 0.92, 0.8) * screen_lighting.b;
}

// Returns the sky and the land in a direction, blurred as a rough surface would reflect them.
vec3 environment_light(vec3 direction, float roughness) {
  vec3 sharp = mix(ground_light, sky_radiance(direction), smoothstep(-0.05, 0.05, direction.y));
  return mix(sharp, ambient_light(direction), smoothstep(0.1, 0.75, roughness));
}

// The same, with whatever stands round the viewer's car.
vec3 probe_light(vec3 direction, float roughness) {
  if (has_probe == 0) return environment_light(direction, roughness);
  return textureLod(probe, direction, 9.0 * roughness).rgb;
}

// Screen-space reflection. Returns where the ray ends (xy), and how far to trust that (z).
vec3 trace_reflection(vec3 place, vec3 direction, float jitter) {
  vec4 start = view_projection * vec4(place, 1.0), along = view_projection * vec4(direction, 0.0);
  if (reflection_steps == 0 || along.w <= 0.0) return vec3(0.0);
  float first_m = 0.05 + 0.02 * start.w;
  float growth = pow(2500.0 / first_m, 1.0 / float(reflection_steps));
  float before_m = 0.0, after_m = first_m * pow(growth, jitter);
  vec2 screen = vec2(0.0);
  bool hits = false;
  for (int index = 0; index < reflection_steps && !hits; ++index) {
    vec4 clip = start + along * after_m;
    screen = clip.xy / clip.w * 0.5 + 0.5;
    float behind_m = clip.w - depth_at(screen);
    hits = behind_m > 0.0 && behind_m < 0.3 + 1.3 * (after_m - before_m);
    if (hits) break;
    before_m = after_m;
    after_m *= growth;
  }
  for (int index = 0; index < 5 && hits; ++index) {
    float middle_m = 0.5 * (before_m + after_m);
    vec4 clip = start + along * middle_m;
    vec2 tried = clip.xy / clip.w * 0.5 + 0.5;
    if (clip.w > depth_at(tried)) {
      after_m = middle_m;
      screen = tried;
    } else {
      before_m = middle_m;
    }
  }
  // A ray that hits nothing ends in the distance, unless something nearer hides that.
  bool is_seen = hits || depth_at(screen) > start.w;
  float outward = max(abs(screen.x - 0.5) - 0.03, abs(screen.y - 0.5));
  return vec3(screen, is_seen ? 1.0 - smoothstep(0.44, 0.5, outward) : 0.0);
}
