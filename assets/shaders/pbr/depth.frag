// Returns less than one half where foliage would hide the car. Foliage beyond the car, or below its
// sills, is kept.
float cutaway_alpha(vec3 place) {
  float car_m = length(cutaway.xyz);
  float along_m = dot(place, cutaway.xyz) / car_m;
  vec3 on_line = cutaway.xyz * (along_m / car_m);
  float aside = distance(place, on_line) * 0.22;
  float below = (min(cutaway.y, on_line.y) - place.y) * 2.0;
  float beyond = 0.5 + (along_m - car_m) * 0.4;
  return clamp(max(aside, max(below, beyond)), 1.0 - cutaway.w, 1.0);
}

void main() {
  float coverage = 1.0;
#ifdef CUT_OUT
  float alpha = texture(albedo_map, v_uv).a;
  if (THIN) alpha *= 0.82 + 2.3 * leaf_grain().x;
  if (WIND && !BILLBOARD) alpha *= cutaway_alpha(v_place);
  // Alpha-to-coverage, sharpened so that the edge is one pixel wide.
  coverage = MULTISAMPLED ? saturate((alpha - 0.5) / max(fwidth(alpha), 1e-3) + 0.5) : step(0.5, alpha);
  // A plant dissolves in clumps of leaves, which show less than a dither of pixels would.
  vec3 wrapped = v_place + texture_origin;
  float clump = textureLod(noise_map, (wrapped.xz + wrapped.yy) / 8.0, 2.0).b;
  // The noise dips below zero, which would cut holes in what is not dissolving, such as paint.
  if (coverage < 0.05 || 0.02 + max(clump, 0.0) < v_dissolve) discard;
#endif
  pixel = vec4(coverage);
}
