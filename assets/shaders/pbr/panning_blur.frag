// The long motion blur of a camera that travels with the cars, which the scene's alpha marks.
// parameters.xyz is how far it moves while the shutter is open.
void main() {
  const int TAPS = 48;
  const float MAX_LENGTH = 0.2;
  vec4 own = textureLod(scene_colour, v_screen, 0.0);
  vec4 later = view_projection * vec4(place_at(v_screen) - 0.01 * parameters.xyz, 1.0);
  // The path follows the pixel's velocity, because a near point might pass behind the camera.
  vec2 path = (later.xy / later.w * 0.5 + 0.5 - v_screen) * 100.0 * saturate(1.0 + 4.0 * own.a);
  path *= min(MAX_LENGTH / (length(path) + 1e-6), 1.0);
  vec4 sum = vec4(own.rgb, 1.0) * 0.01;
  float own_m = depth_at(v_screen);
  for (int tap = 0; tap < TAPS; ++tap) {
    vec2 screen = v_screen + path * ((float(tap) + dither()) / float(TAPS) - 0.5);
    vec4 texel = textureLod(scene_colour, screen, 0.0);
    // A car does not smear into its background, but shows through what streaks past in front of it.
    sum += vec4(texel.rgb, 1.0) * (own_m < 0.75 * depth_at(screen) ? 1.0 : saturate(1.0 + 8.0 * texel.a));
  }
  pixel = vec4(sum.rgb / sum.a, own.a);
}
