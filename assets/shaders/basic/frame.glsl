// Shared by both stages. Positions are measured from the camera, and colours are display-encoded.
precision highp float;
precision highp int;

layout(std140) uniform Frame {
  mat4 view_projection;
  mat4 to_shadow_map;
  vec4 camera;  // xyz: its position in the world. w: the time in seconds
  vec4 facing;       // xz: the direction that billboards face. w: the angle that a pixel spans
  vec4 towards_sun;  // w: wetness
  vec4 sun;          // w: the normal offset for shadow lookups, in metres
  vec4 ambient;      // w: the distance at which the terrain morph starts
  vec4 zenith;
  vec4 horizon;      // w: fog density per metre
  vec4 glare;
  vec4 cloud;        // w: cover
  vec4 wind;
  vec4 headlight;    // xyz: its position
  vec4 beam;         // xyz: the headlight's direction times its intensity
  vec4 cutaway;      // xyz: a point that foliage must not hide. w: 1 if there is one
};

// A software renderer pays for every operation and every varying in a pixel, so as much as possible
// is done at the vertices. Everything is highp, because it also pays for converting precisions.
uniform highp sampler2DShadow shadow_map;
uniform int draw_flags;  // The bits behind FOLIAGE, FOGGED and the other DrawFlags.
uniform vec4 dirt;       // rgb: its colour. a: its amount, or -1 for chrome

// Height blending: rock shows where its texel is lighter than a threshold, which falls as the
// vertex weight rises.
const float ROCK_LIGHTEST = 0.85, ROCK_DARKEST = 0.28, HEIGHT_BLEND_SHARPNESS = 14.0;

// Replaces a branch with a multiplication. In software both sides of a branch run anyway, and a
// uniform that is read inside one is fetched lane by lane, which is slow to run and to compile.
float when(bool condition) { return condition ? 1.0 : 0.0; }

// Samples the shadow map. Near its edge it fades to the baked sun visibility in coord.w.
float shadow_factor(vec4 coord) {
  float lit = textureLod(shadow_map, coord.xyz * 0.5 + 0.5, 0.0);
  return mix(lit, coord.w, clamp(max(abs(coord.x), abs(coord.y)) * 4.0 - 3.0, 0.0, 1.0));
}

// This is far cheaper than pow in software.
float squared(float x) { return x * x; }

// Returns the colour that distant things fade to in a direction.
vec3 fog_colour(vec3 direction) {
  float sunward = max(dot(direction, towards_sun.xyz), 0.0);
  return horizon.rgb + glare.rgb * squared(squared(sunward));
}

// Approximates the sky for reflections in paint and water.
vec3 reflected_sky(vec3 direction) {
  float height = sqrt(clamp(direction.y, 0.0, 1.0));
  return mix(fog_colour(direction), zenith.rgb, height * (1.0 - 0.5 * cloud.w));
}

// Returns the reflection and highlight (rgb), and the fraction of the diffuse light that they
// replace (a), which follows a Fresnel curve.
vec4 specular(vec3 ray, vec3 n, float lit) {
  vec3 reflected = reflect(ray, n);
  // A dark tree line between the ground and the sky makes paint look polished.
  vec3 land = ambient.rgb * mix(0.62, 0.2, smoothstep(-0.3, 0.02, reflected.y));
  vec3 world = mix(land, reflected_sky(reflected) * 1.15, smoothstep(0.06, 0.16, reflected.y));
  float grazing = 1.0 - min(abs(dot(ray, n)), 1.0);
  float reflectance = 0.13 + 0.62 * grazing * squared(grazing);
  reflectance = max(reflectance, -0.85 * dirt.a);  // Chrome.
  reflectance = min(reflectance * (1.0 + when(ALPHA_BLEND)), 1.0);
  float glint = max(dot(reflected, towards_sun.xyz), 0.0);
  float highlight = 0.3 * pow(glint, 14.0);
  return vec4(world * reflectance + sun.rgb * lit * highlight, reflectance);
}
