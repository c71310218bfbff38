uniform mediump sampler2D picture;
uniform mediump sampler2DShadow shadows;
uniform vec4 dirt;

in vec2 v_uv;
in vec4 v_colour;
in vec4 v_fog;
in vec3 v_shade;
in vec3 v_sun;
in vec4 v_shadow;
in vec3 v_position;
in vec4 v_normal;
in float v_dirt;
out vec4 pixel;

// The shadow map near the camera, giving way to the baked light at its rim.
float sunlight() {
#ifdef SHADOWED
  vec3 place = v_shadow.xyz * 0.5 + 0.5;
#ifdef SOFT_SHADOWS
  vec3 nudge = vec3(vec2(1.3, 0.5) / vec2(textureSize(shadows, 0)), 0.0);
  float lit = 0.25 * (texture(shadows, place + nudge) + texture(shadows, place - nudge) +
                      texture(shadows, place + vec3(-nudge.y, nudge.x, 0.0)) +
                      texture(shadows, place + vec3(nudge.y, -nudge.x, 0.0)));
#else
  float lit = texture(shadows, place);
#endif
#ifdef FOLIAGE
  lit = 0.3 + 0.7 * lit;
#endif
  float rim = max(abs(v_shadow.x), abs(v_shadow.y));
  return mix(lit, v_shadow.w, clamp(rim * 4.0 - 3.0, 0.0, 1.0));
#else
  return 1.0;
#endif
}

void main() {
#ifdef WATER
  vec4 texel = texture(picture, v_uv + camera.w * vec2(0.013, 0.021));
#elif defined(TEXTURED)
  vec4 texel = texture(picture, v_uv);
#else
  vec4 texel = vec4(1.0);
#endif
  pixel = texel * v_colour;
#ifdef CUT_OUT
#ifdef MULTISAMPLED
  pixel.a = (texel.a - 0.5) / max(fwidth(texel.a), 1e-3) + 0.5;
  if (pixel.a < 0.05) discard;
#else
  if (texel.a < 0.5) discard;
#endif
#endif

#ifdef SKY
  float depth = smoothstep(0.0, 0.22, texel.a - 1.0 + cloud.w * 1.25);
  vec3 billow = mix(mix(cloud.rgb, zenith.rgb, 0.3) * 0.78, cloud.rgb, texel.r);
  pixel = vec4(mix(v_colour.rgb, billow, depth * v_colour.a), 1.0);
#endif
#ifdef GROUND
  pixel.rgb = texel.rgb * 2.0 * mix(v_colour.rgb, v_colour.aaa, texel.a);
#endif
#ifdef GLOSSY
  float grime = dirt.a * v_dirt;
  pixel.rgb = gl_FrontFacing ? mix(pixel.rgb, dirt.rgb, grime) : vec3(0.16);
#endif

#ifdef SUNLIT
#ifdef SHADOWED
  float lit = sunlight();
  pixel.rgb *= v_shade + v_sun * lit;
#else
  float lit = 1.0;
  pixel.rgb *= v_shade;
#endif
#endif

#ifdef GLOSSY
  vec3 ray = normalize(v_position);
  vec3 n = normalize(v_normal.xyz);
  vec3 bounced = reflect(ray, n);
  float gloss = gl_FrontFacing ? v_normal.w * (1.0 - grime) : 0.0;
#ifdef CUT_OUT
  gloss *= clamp(texel.a * 4.0 - 3.0, 0.0, 1.0);
#endif
  // A dark tree line between the ground and the sky is what makes paint look polished.
  vec3 world = mix(shade.rgb * mix(0.62, 0.2, smoothstep(-0.3, 0.02, bounced.y)), mirrored_sky(bounced) * 1.15,
                   smoothstep(0.06, 0.16, bounced.y));
  float mirror = gloss * (0.13 + 0.62 * pow(1.0 - abs(dot(ray, n)), 3.0));
  float glint = max(dot(bounced, towards_sun.xyz), 0.0);
  vec3 highlight = sun.rgb * lit * gloss * (2.4 * pow(glint, 300.0) + 0.3 * pow(glint, 14.0));
#ifdef BLENDED
  mirror = min(mirror * 2.0, 1.0);
  pixel.a += (1.0 - pixel.a) * mirror;
#endif
  pixel.rgb = mix(pixel.rgb, world, mirror) + highlight;
#endif

#ifdef WATER
  vec3 ray = normalize(v_position);
  vec3 bounced = reflect(ray, normalize(vec3(texel.r - 0.5, 5.0, texel.g - 0.5)));
  vec3 world = mix(v_colour.rgb * shade.rgb, mirrored_sky(bounced + vec3(0.0, 0.12, 0.0)), smoothstep(-0.1, 0.09, bounced.y));
  pixel.rgb = mix(v_colour.rgb * (shade.rgb + sun.rgb), world, 0.25 + 0.65 * pow(1.0 - abs(ray.y), 4.0));
  pixel.rgb += sun.rgb * 2.0 * pow(max(dot(bounced, towards_sun.xyz), 0.0), 200.0);
#endif

#ifdef FOGGED
#ifdef ADDED
  pixel.a *= 1.0 - v_fog.a;
#else
  pixel.rgb = mix(pixel.rgb, v_fog.rgb, v_fog.a);
#endif
#endif
}
