// What both stages share. Positions are measured from the camera, and colours are as displayed.
precision highp float;

layout(std140) uniform Frame {
  mat4 projection;
  mat4 to_sun_view;
  vec4 camera;       // w: the time
  vec4 facing;       // xz: the way that billboards face
  vec4 towards_sun;  // w: wetness
  vec4 sun;          // w: one texel of the shadow map
  vec4 shade;
  vec4 zenith;
  vec4 horizon;      // w: fog for each metre
  vec4 glare;
  vec4 cloud;        // w: cover
  vec4 wind;
  vec4 headlight;
  vec4 beam;
};

#if defined(GROUND) || defined(MATTE) || defined(FOLIAGE) || defined(GLOSSY)
#define SUNLIT
#endif

// The colour of the air far away in a direction.
vec3 air(vec3 direction) {
  float sunward = max(dot(direction, towards_sun.xyz), 0.0);
  sunward *= sunward;
  return horizon.rgb + glare.rgb * sunward * sunward;
}

// The sky as paint or water mirrors it.
vec3 mirrored_sky(vec3 direction) {
  return mix(air(direction), zenith.rgb, sqrt(clamp(direction.y, 0.0, 1.0)) * (1.0 - 0.5 * cloud.w));
}
