uniform highp sampler2D albedo;
uniform float alpha_cutoff;

in vec2 v_uv;
in vec4 v_colour;
in vec3 v_sun;
in vec3 v_added;
in vec4 v_shadow;
in vec4 v_ground;
in vec4 v_ray;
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

void main() {
#ifdef WATER
  vec4 texel = texture(albedo, v_uv + camera.w * vec2(0.013, 0.021));
#else
  vec4 texel = texture(albedo, v_uv);
#endif

#if defined(GROUND) && !defined(PIXEL_SHADOWS)
  // Distant ground blends to the same texture at a larger scale, to hide tiling.
  vec3 macro = texture(albedo, v_uv / GROUND_MACRO_SCALE).rgb;
  texel.rgb = mix(texel.rgb, macro * 0.6 + macro.g * 0.8 - 0.2, 0.8 * v_ground.w);
#endif

  pixel = v_colour;
#ifdef PIXEL_SHADOWS
  pixel.rgb += v_sun * shadow_factor(v_shadow);
#endif
  pixel *= texel;

#if defined(DIFFUSE) && defined(ALPHA_TEST)
  texel.a = pixel.a;  // The alpha test then includes the foliage cutaway.
#endif
#ifdef ALPHA_TEST
  if (texel.a < alpha_cutoff) discard;
#endif

#ifdef GROUND
  float road_mask = texel.a;
  pixel.rgb *= mix(v_ground.rgb, vec3(1.0), road_mask);
  pixel.a = v_colour.a + HEIGHT_BLEND_SHARPNESS * texel.g;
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

#ifndef SKY
  pixel.rgb += v_added;
#endif
#ifdef GLOSSY
  // The back of a body panel is unpainted.
  pixel.rgb = gl_FrontFacing ? pixel.rgb : v_underside;
#endif
}
