uniform mat4 projection;  // From pixels to clip space

out vec2 v_uv;
out vec4 v_colour;

void main() {
  v_uv = uv;
  v_colour = colour;
  gl_Position = projection * vec4(position, 1.0);
}
