in vec2 v_screen;  // From 0 to 1 across the viewport, with y up

// Returns the direction through this pixel, for any camera.
vec3 own_direction() {
  vec4 near = inverse_view_projection * vec4(v_screen * 2.0 - 1.0, -1.0, 1.0);
  vec4 further = inverse_view_projection * vec4(v_screen * 2.0 - 1.0, 0.9, 1.0);
  return normalize(further.xyz / further.w - near.xyz / near.w);
}
