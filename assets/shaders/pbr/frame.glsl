// Shared by every stage. Positions are in metres from the camera. Light is linear and already
// exposed, and illuminance is divided by pi, so that it is what a white surface reflects.
precision highp float;
precision highp int;
#ifdef GL_ES
precision highp sampler2D;
precision highp samplerCube;
precision highp sampler2DShadow;
#endif

struct Lamp {
  vec3 position;
  float is_headlamp;
  vec4 direction;
  vec4 intensity;
};

layout(std140) uniform Frame {
  mat4 view_projection, inverse_view_projection;
  mat4 to_cascade[MAX_CASCADES];
  mat4 to_hill_shadows;
  vec4 cascade_texel_m;

  vec3 camera;  // Its position in the world
  float time_s;
  vec3 texture_origin;  // The same, wrapped so that texture coordinates stay precise
  float pixel_rad;
  vec3 forward;
  float near_m;
  vec2 viewport, billboard_facing;
  vec3 shutter_travel_m;  // How far the camera moves while the shutter is open
  float morph_start_m;
  vec4 cutaway;   // xyz: a point that foliage must not hide. w: 1 if there is one
  vec4 clearing;  // xyz: where grass lies flat. w: the radius

  vec3 towards_light;  // The sun, or by night the moon
  float is_physical;   // 0 where the light was chosen by a disc's artists
  vec3 direct_light;
  float night;
  vec3 towards_sun;
  float shelter;
  vec3 cloud_light;
  float cloud_cover;
  vec3 ground_light;
  float overcast;
  vec4 irradiance[6];
  vec2 sun_azimuth, cloud_drift_m;
  vec3 haze_per_m;
  float mist_per_m;
  vec3 wind_m_per_s;
  float mist_top_m;

  // The authored colours are display-encoded.
  vec3 authored_ambient;
  float wetness;
  vec3 authored_sun;
  float saturation;
  vec3 authored_horizon;
  float contrast;
  vec4 authored_glare, authored_cloud, authored_cloud_base;
  vec3 tint;
  float snow_cover;  // 1 where snow lies on the trees

  // A count of 0 turns an effect off.
  int cascade_count, shadow_taps, lamp_count, cloud_steps;
  int occlusion_taps, reflection_steps, shaft_steps, has_probe;
  Lamp lamps[MAX_LAMPS];
};

uniform int draw_flags;   // The bits behind WIND, FOGGED and the other PbrFlags
uniform vec4 parameters;  // Each program says what it uses them for
uniform sampler2D source, second_source;
// Four kinds of tiling noise. r: the shapes of clouds. g and a: fractal. b: billows
uniform sampler2D noise_map;

const float PI = 3.14159265;
const float GAMMA = 2.2;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float squared(float x) { return x * x; }
// Falls from 1 to 0. `smoothstep` is undefined if its edges are reversed.
float fade_out(float start, float end, float x) { return 1.0 - smoothstep(start, end, x); }
float luminance(vec3 colour) { return dot(colour, vec3(0.2126, 0.7152, 0.0722)); }
vec3 to_linear(vec3 encoded) { return pow(max(encoded, 1e-6), vec3(GAMMA)); }

// The PCG3D hash. Integers give the same numbers on every GPU.
vec3 random3(ivec3 cell) {
  uvec3 state = uvec3(cell) * 1664525u + 1013904223u;
  state += state.yzx * state.zxy;
  state ^= state >> 16u;
  state += state.yzx * state.zxy;
  return vec3(state >> 8u) / 16777216.0;
}

// The Henyey-Greenstein phase function, times pi.
float phase(float cosine, float anisotropy) {
  float spread = 1.0 + anisotropy * (anisotropy - 2.0 * cosine);
  return 0.25 * (1.0 - anisotropy * anisotropy) / (spread * sqrt(spread));
}

// Returns the strength of the gusts, from 0 to 1. They travel downwind.
float gust_at(vec2 world) {
  float along = dot(world, vec2(0.707)), across = dot(world, vec2(0.707, -0.707));
  return 0.5 + 0.3 * sin(along * 0.21 - time_s * 1.3 + sin(across * 0.13)) +
         0.2 * sin(along * 0.63 - time_s * 2.6 + across * 0.29);
}
