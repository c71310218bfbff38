// One triangle that covers the viewport, at the far plane.
out vec2 v_screen;

void main() {
  v_screen = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0;
  gl_Position = vec4(v_screen * 2.0 - 1.0, 1.0, 1.0);
}
