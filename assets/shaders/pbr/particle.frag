// Dust, spray, smoke and rain.
in vec3 v_ambient, v_sunlight;

void main() {
  vec4 texel = texture(albedo_map, v_uv);
  vec3 dx = dFdx(v_place), dy = dFdy(v_place);
  vec2 du = dFdx(v_uv), dv = dFdy(v_uv);
  float width_m = sqrt((dot(dx, dx) + dot(dy, dy)) / (dot(du, du) + dot(dv, dv) + 1e-12));
  // A puff shades itself where it is denser towards the sun.
  vec2 sunward = (du * dot(dx, towards_light) + dv * dot(dy, towards_light)) * width_m / (dot(dx, dx) + 1e-12);
  float before = texture(albedo_map, v_uv + 0.11 * sunward).a;
  float self_shadow = clamp(1.0 + 1.5 * (texel.a - before), 0.45, 1.35);

  // Noise tears a large puff into wisps, and erodes it further as it thins.
  vec2 drift = v_uv * 0.35 + (v_place.xz + texture_origin.xz) / 64.0;
  vec4 swirls = texture(noise_map, drift + 0.06 * texture(noise_map, drift * 0.5).ga);
  vec4 curls = texture(noise_map, drift * 2.7 + 0.11 * swirls.ga, -1.0);
  float wisps = mix(1.0, smoothstep(0.22, 0.78, 0.42 * swirls.b + 0.28 * swirls.a + 0.3 * curls.b) * 1.5, smoothstep(0.2, 0.6, width_m));
  // Each swirl is lit on its sunward side, and shades the next.
  float next_swirl = texture(noise_map, drift + 0.02 * sunward + 0.06 * texture(noise_map, drift * 0.5).ga, 1.0).b;
  self_shadow *= (1.2 - 0.25 * wisps) * clamp(1.0 + 2.4 * (swirls.b - next_swirl) * smoothstep(0.3, 0.9, width_m), 0.35, 1.5);

  // A soft particle fades out where it meets a surface.
  float gap_m = depth_at(gl_FragCoord.xy / viewport) - own_depth();
  float opacity = saturate(texel.a * v_colour.a * wisps) * saturate(gap_m / min(0.22 * width_m, 0.9));
  vec3 albedo = to_linear(texel.rgb * v_colour.rgb);
  vec3 light = 0.72 * mix(albedo, vec3(luminance(albedo)), 0.25) * (v_ambient + v_sunlight * self_shadow);
  write_surface(light * opacity, opacity, vec3(0.0), 0.0);
}
