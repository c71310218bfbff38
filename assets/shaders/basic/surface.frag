uniform highp sampler2D albedo;
uniform float alpha_cutoff;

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
  vec3 reflected = reflect(ray, normalize(vec3(ripple.x - 0.5, 3.5, ripple.y - 0.5)));
  vec3 sky = reflected_sky(reflected + vec3(0.0, 0.12, 0.0)) * v_ray.w;
  vec3 world = mix(v_colour.rgb * ambient.rgb, sky, smoothstep(-0.1, 0.09, reflected.y));
  float reflectance = 0.2 + 0.65 * squared(squared(1.0 - abs(ray.y))) + 0.5 * (ripple.x - 0.5);
  float glint =
      2.0 * squared(squared(max(1.0 - 45.0 * (1.0 - dot(reflected, towards_sun.xyz)), 0.0)));
  return mix(v_colour.rgb * (ambient.rgb + sun.rgb), world, reflectance) + sun.rgb * glint;
}

// Returns smooth noise from 0 to 1, with one feature in each unit square.
float value_noise(vec2 place) {
  vec2 fraction = smoothstep(0.0, 1.0, fract(place));
  vec4 corners = mod(dot(floor(place), vec2(37.0, 11.0)) + vec4(0.0, 37.0, 11.0, 48.0), 251.0);
  corners = fract(corners * corners * 0.1373);
  vec2 rows = mix(corners.xz, corners.yw, fraction.x);
  return mix(rows.x, rows.y, fraction.y);
}

void main() {
#ifdef WATER
  vec4 texel = texture(albedo, v_uv + camera.w * vec2(0.013, 0.021));
#else
  vec4 texel = texture(albedo, v_uv);
#endif

#if defined(GROUND) && (defined(PER_PIXEL) || !defined(PIXEL_SHADOWS))
  // Distant ground blends to the same texture at a larger scale, to hide tiling.
  vec3 macro = texture(albedo, v_uv / GROUND_MACRO_SCALE).rgb;
  texel.rgb = mix(texel.rgb, macro * 0.6 + macro.g * 0.8 - 0.2, 0.8 * v_ground.w);
#endif

  pixel = v_colour;
  float lit = 1.0;
#ifdef PIXEL_SHADOWS
  lit = shadow_factor(v_shadow);
  pixel.rgb += v_sun * lit;
#endif
  pixel *= texel;

#if defined(DIFFUSE) && defined(ALPHA_TEST)
  texel.a = pixel.a;  // The alpha test then includes the foliage cutaway.
#endif
#if defined(ALPHA_TEST) && defined(MULTISAMPLED)
  // Alpha-to-coverage, sharpened so that the edge is one pixel wide.
  pixel.a = (texel.a - 0.5) / max(fwidth(texel.a), 1e-3) + 0.5;
  if (pixel.a < 0.05) discard;
#elif defined(ALPHA_TEST)
  if (texel.a < alpha_cutoff) discard;
#endif

#ifdef GROUND
  float road_mask = texel.a;
  pixel.rgb *= mix(v_ground.rgb, vec3(1.0), road_mask);
  pixel.a = v_colour.a + HEIGHT_BLEND_SHARPNESS * texel.g;
#ifdef PER_PIXEL
  // Water stands in the wheel tracks, and in long, uneven puddles.
  vec2 place = v_uv * vec2(1.0, 26.0);
  float hollow = 0.65 * value_noise(place * vec2(7.0, 0.3)) +
                 0.35 * value_noise(place * vec2(17.0, 1.1));
  hollow += 0.12 * cos((abs(place.x - 0.5) - 0.11) * 17.0) + 0.6 * (0.45 - texel.g);
  float puddle = mix(0.3, 1.0, smoothstep(0.66, 0.8, hollow));
  pixel.rgb = mix(pixel.rgb, v_normal.rgb * v_ray.w, v_normal.w * puddle * road_mask);
#endif
#endif
#ifdef WATER
  pixel.rgb = water(texel.rg);
#endif
#ifdef SKY
  float cloud_density = texel.a;
  float depth = smoothstep(0.0, 0.22, cloud_density + v_cloud.w);
  vec3 billow = mix(v_underside, v_cloud.rgb, texel.r);
  pixel = vec4(mix(v_colour.rgb, billow, depth * v_colour.a), 1.0);
#endif

#if defined(GLOSSY) && defined(PER_PIXEL)
  vec4 shine = specular(normalize(v_ray.xyz), normalize(v_normal.xyz), lit) * v_normal.w;
#ifdef ALPHA_TEST
  float gloss_mask = clamp(texel.a * 4.0 - 3.0, 0.0, 1.0);
  shine *= gloss_mask;
#endif
  pixel.rgb = pixel.rgb * (1.0 - shine.a) + shine.rgb * v_ray.w;
  if (ALPHA_BLEND) pixel.a += (1.0 - pixel.a) * shine.a;
#endif

#ifndef SKY
  pixel.rgb += v_added;
#endif
#ifdef GLOSSY
  // The back of a body panel is unpainted.
  pixel.rgb = gl_FrontFacing ? pixel.rgb : v_underside;
#endif
}
