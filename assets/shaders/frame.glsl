// What both stages share. Positions are measured from the camera, and colours are as displayed.
precision highp float;
precision highp int;

layout(std140) uniform Frame {
  mat4 projection;
  mat4 to_sun_view;
  vec4 camera;       // w: the time
  vec4 facing;       // xz: the way that billboards face. w: the angle of a pixel
  vec4 towards_sun;  // w: wetness
  vec4 sun;          // w: one texel of the shadow map
  vec4 shade;        // w: where the far land begins to rise
  vec4 zenith;
  vec4 horizon;      // w: fog for each metre
  vec4 glare;
  vec4 cloud;        // w: cover
  vec4 wind;
  vec4 headlight;
  vec4 beam;
  vec4 sight;        // What leaves must not hide. w: 1 if there is such a thing
};

// A software renderer pays for every sum in a pixel and every value passed to it, so all that can
// be is done at the vertices. It also pays for converting what is less than highp.
uniform highp sampler2DShadow shadows;
uniform int manner;  // What LEAFY, FOGGED and the rest are read from.
uniform vec4 dirt;

// Blended ground shows where its texel is lighter than a level that falls as its sway rises.
const float ROCK_LIGHTEST = 0.85, ROCK_DARKEST = 0.28, CRUMBLING_SHARPNESS = 14.0;

// To choose by multiplying. In software both sides of a branch are run anyway, and a uniform that
// is read inside one, or for a pixel, is fetched lane by lane: slow to run, and slow to build.
float when(bool condition) { return condition ? 1.0 : 0.0; }

// The shadow map near the camera, giving way to the baked light (w) at its rim.
float sunlight(vec4 seen) {
  vec3 place = seen.xyz * 0.5 + 0.5;
#ifdef MULTISAMPLED
  vec3 nudge = vec3(vec2(1.3, 0.5) / vec2(textureSize(shadows, 0)), 0.0);
  vec3 across = vec3(-nudge.y, nudge.x, 0.0);
  float lit = 0.25 * (texture(shadows, place + nudge) + texture(shadows, place - nudge) +
                      texture(shadows, place + across) + texture(shadows, place - across));
#else
  float lit = textureLod(shadows, place, 0.0);
#endif
#if defined(SUNLIT) && defined(FINE)
  lit = mix(lit, 1.0, 0.3 * when(LEAFY));
#endif
  return mix(lit, seen.w, clamp(max(abs(seen.x), abs(seen.y)) * 4.0 - 3.0, 0.0, 1.0));
}

// Far cheaper than pow in software.
float squared(float x) { return x * x; }

// The colour of the air far away in a direction.
vec3 air(vec3 direction) {
  float sunward = max(dot(direction, towards_sun.xyz), 0.0);
  return horizon.rgb + glare.rgb * squared(squared(sunward));
}

// The sky as paint or water mirrors it.
vec3 mirrored_sky(vec3 direction) {
  float height = sqrt(clamp(direction.y, 0.0, 1.0));
  return mix(air(direction), zenith.rgb, height * (1.0 - 0.5 * cloud.w));
}

// What polish adds to a surface (rgb), and the share of its own colour that this hides (a).
vec4 polish(vec3 ray, vec3 n, float lit) {
  vec3 bounced = reflect(ray, n);
  // A dark tree line between the ground and the sky is what makes paint look polished.
  vec3 land = shade.rgb * mix(0.62, 0.2, smoothstep(-0.3, 0.02, bounced.y));
  vec3 world = mix(land, mirrored_sky(bounced) * 1.15, smoothstep(0.06, 0.16, bounced.y));
  float grazing = 1.0 - min(abs(dot(ray, n)), 1.0);
  float mirror = 0.13 + 0.62 * grazing * squared(grazing);
  mirror = max(mirror, -0.85 * dirt.a);  // Chrome.
  mirror = min(mirror * (1.0 + when(SEE_THROUGH)), 1.0);
  float glint = max(dot(bounced, towards_sun.xyz), 0.0);
  float highlight = 0.3 * pow(glint, 14.0);
#ifdef FINE
  highlight += 2.4 * pow(glint, 300.0);
#endif
  return vec4(world * mirror + sun.rgb * lit * highlight, mirror);
}
