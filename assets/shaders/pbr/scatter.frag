void main() {
  vec3 screen_lighting = screen_light_at(dot(v_place, forward));
  vec3 light = v_ambient * screen_lighting.r + v_direct;
#ifdef STONES
  vec3 n = cross(dFdx(v_place), dFdy(v_place)), wrapped = v_place + texture_origin;
  n *= -sign(dot(n, v_place)) * inversesqrt(dot(n, n) + 1e-30);
  light = v_ambient * screen_lighting.r * (0.7 + 0.5 * n.y) + v_direct * saturate(dot(n, towards_light));
  light *= layer_at(rock_layer, (wrapped.xz + wrapped.yy) / 2.0).tone;
#endif
  // Multisampling can shade a pixel outside its thin triangle, where the light may be negative.
  pixel = vec4(clamp(light + v_air, 0.0, 4.0) + shaft_light(screen_lighting), 0.0);
}
