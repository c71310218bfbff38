uniform highp sampler2D picture;
uniform float least_alpha;

in vec2 v_uv;
in vec4 v_colour;
in vec3 v_sun;
in vec3 v_added;
in vec4 v_shadow;
in vec4 v_ground;
in vec4 v_ray;
in vec4 v_normal;
in vec4 v_cloud;
in vec3 v_underside;
out vec4 pixel;

vec3 water(vec2 ripple) {
  vec3 ray = normalize(v_ray.xyz);
  vec3 bounced = reflect(ray, normalize(vec3(ripple.x - 0.5, 3.5, ripple.y - 0.5)));
  vec3 sky = mirrored_sky(bounced + vec3(0.0, 0.12, 0.0)) * v_ray.w;
  vec3 world = mix(v_colour.rgb * shade.rgb, sky, smoothstep(-0.1, 0.09, bounced.y));
  float mirror = 0.2 + 0.65 * squared(squared(1.0 - abs(ray.y))) + 0.5 * (ripple.x - 0.5);
  float glint = 2.0 * squared(squared(max(1.0 - 45.0 * (1.0 - dot(bounced, towards_sun.xyz)), 0.0)));
  return mix(v_colour.rgb * (shade.rgb + sun.rgb), world, mirror) + sun.rgb * glint;
}

// Smooth noise from 0 to 1, with a bump in each unit square.
float mottle(vec2 place) {
  vec2 share = smoothstep(0.0, 1.0, fract(place));
  vec4 corners = mod(dot(floor(place), vec2(37.0, 11.0)) + vec4(0.0, 37.0, 11.0, 48.0), 251.0);
  corners = fract(corners * corners * 0.1373);
  vec2 rows = mix(corners.xz, corners.yw, share.x);
  return mix(rows.x, rows.y, share.y);
}

void main() {
#ifdef WATER
  vec4 texel = texture(picture, v_uv + camera.w * vec2(0.013, 0.021));
#else
  vec4 texel = texture(picture, v_uv);
#endif

#if defined(GROUND) && (defined(FINE) || !defined(PIXEL_SHADOWS))
  // Its pebbles become scrub, and its clumps the lie of the land.
  vec3 enlarged = texture(picture, v_uv / REPEATS_FROM_AFAR).rgb;
  texel.rgb = mix(texel.rgb, enlarged * 0.6 + enlarged.g * 0.8 - 0.2, 0.8 * v_ground.w);
#endif

  pixel = v_colour;
  float lit = 1.0;
#ifdef PIXEL_SHADOWS
  lit = sunlight(v_shadow);
  pixel.rgb += v_sun * lit;
#endif
  pixel *= texel;

#if defined(SUNLIT) && defined(CUT_OUT)
  texel.a = pixel.a;
#endif
#if defined(CUT_OUT) && defined(MULTISAMPLED)
  pixel.a = (texel.a - 0.5) / max(fwidth(texel.a), 1e-3) + 0.5;
  if (pixel.a < 0.05) discard;
#elif defined(CUT_OUT)
  if (texel.a < least_alpha) discard;
#endif

#ifdef GROUND
  pixel.rgb *= mix(v_ground.rgb, vec3(1.0), texel.a);
  pixel.a = v_colour.a + CRUMBLING_SHARPNESS * texel.g;
#ifdef FINE
  // Water stands in the wheel tracks, and in long, uneven puddles.
  vec2 place = v_uv * vec2(1.0, 26.0);
  float hollow = 0.65 * mottle(place * vec2(7.0, 0.3)) + 0.35 * mottle(place * vec2(17.0, 1.1));
  hollow += 0.12 * cos((abs(place.x - 0.5) - 0.11) * 17.0) + 0.6 * (0.45 - texel.g);
  float puddle = mix(0.3, 1.0, smoothstep(0.66, 0.8, hollow));
  pixel.rgb = mix(pixel.rgb, v_normal.rgb * v_ray.w, v_normal.w * puddle * texel.a);
#endif
#endif
#ifdef WATER
  pixel.rgb = water(texel.rg);
#endif
#ifdef SKY
  float depth = smoothstep(0.0, 0.22, texel.a + v_cloud.w);
  vec3 billow = mix(v_underside, v_cloud.rgb, texel.r);
  pixel = vec4(mix(v_colour.rgb, billow, depth * v_colour.a), 1.0);
#endif

#if defined(GLOSSY) && defined(FINE)
  vec4 shine = polish(normalize(v_ray.xyz), normalize(v_normal.xyz), lit) * v_normal.w;
#ifdef CUT_OUT
  shine *= clamp(texel.a * 4.0 - 3.0, 0.0, 1.0);
#endif
  pixel.rgb = pixel.rgb * (1.0 - shine.a) + shine.rgb * v_ray.w;
  if (SEE_THROUGH) pixel.a += (1.0 - pixel.a) * shine.a;
#endif

#ifndef SKY
  pixel.rgb += v_added;
#endif
#ifdef GLOSSY
  // The inside of a body panel is bare.
  pixel.rgb = gl_FrontFacing ? pixel.rgb : v_underside;
#endif
}
