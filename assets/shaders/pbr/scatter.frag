void main() {
  vec3 screen_lighting = screen_light_at(v_depth_m);
  // Multisampling can shade a pixel outside its thin triangle, where the light may be negative.
  pixel = vec4(clamp(v_ambient * screen_lighting.r + v_direct + v_air, 0.0, 4.0) + shaft_light(screen_lighting), 0.0);
}
