void main() {
  // The land hides most of the sky. The margin leaves the texels that the sky's filter reads.
  float furthest_m = 0.0;
  for (int tap = 0; tap < 16; ++tap)
    furthest_m = max(furthest_m, depth_at(v_screen + (vec2(tap % 4, tap / 4) - 1.5) * 2.0 / viewport));
  // The jitter repeats every 2 pixels, so that the sky's tent filter removes it.
  float jitter = (floor(4.0 * ordered_dither()) + 0.5) / 4.0;
  pixel = clouds_towards(own_direction(), furthest_m > 0.6 * FAR_PLANE ? cloud_steps : 0, jitter);
}
