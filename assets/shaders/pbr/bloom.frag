// The dual filter: five taps on the way down, and eight on the way up.
vec3 tap(vec2 offset) {
  return clamp(texture(source, v_screen + offset / vec2(textureSize(source, 0))).rgb, 0.0, 200.0);
}

void main() {
  vec3 corners = vec3(0.0);
#ifdef UPSAMPLE
  for (int index = 0; index < 4; ++index) corners += tap(vec2(index % 2, index / 2) - 0.5);
  vec3 sides = tap(vec2(1.0, 0.0)) + tap(vec2(-1.0, 0.0)) + tap(vec2(0.0, 1.0)) + tap(vec2(0.0, -1.0));
  pixel = vec4((2.0 * corners + sides) / 12.0, 1.0);
#else
  for (int index = 0; index < 4; ++index) corners += tap(vec2(index % 2, index / 2) * 2.0 - 1.0);
  pixel = vec4((4.0 * tap(vec2(0.0)) + corners) / 8.0, 1.0);
#endif
}
