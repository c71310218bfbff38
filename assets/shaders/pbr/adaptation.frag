// Meters the picture, and returns the factor by which the eye would open further. It never closes,
// because the exposure is already set for open ground.
void main() {
  const int TAPS = 12;
  const float MIDDLE = 0.085, RESPONSE = 0.6, MAX_GAIN = 3.2;
  float stops = 0.0;
  for (int tap = 0; tap < TAPS * TAPS; ++tap) {
    vec2 screen = vec2(0.15, 0.2) + 0.7 * (vec2(tap % TAPS, tap / TAPS) + 0.5) / float(TAPS);
    stops += log2(clamp(luminance(textureLod(scene_colour, screen, 0.0).rgb), 0.0, 4.0) + 0.008);
  }
  float gain = pow(MIDDLE / exp2(stops / float(TAPS * TAPS)), RESPONSE);
  pixel = vec4(clamp(gain, 1.0, mix(MAX_GAIN, 1.3, night)));
}
