// Ray-marches the light that the air scatters from the sun, through the shadow maps, and from the
// headlamps.
const float SHAFT_RANGE = 130.0;

void main() {
  vec2 screen = half_size_pixel();
  vec3 end = place_at(screen), ray = normalize(end);
  float length_m = min(length(end), SHAFT_RANGE), jitter = ordered_dither();
  float sun_m = 0.0, beams = 0.0;
  for (int index = 0; index < shaft_steps; ++index) {
    // Steps are shortest near the camera.
    float fraction = (float(index) + jitter) / float(shaft_steps);
    float step_m = length_m * 2.0 * fraction / float(shaft_steps);
    vec3 place = ray * length_m * fraction * fraction;
    sun_m += step_m * cascade_shadow(place, vec3(0.0), 1, 0.0, 1.0) * (1.0 - length(place) / SHAFT_RANGE);
    for (int lamp = 0; lamp < min(lamp_count, 4); ++lamp) {
      vec3 towards;
      float light = lamp_light(lamp, place, towards).g;
      beams += step_m * light * (0.1 + 0.3 * phase(dot(ray, towards), 0.6));
    }
  }
  // Beams show best when the sun is low.
  float scattering_per_m = 0.5 * mean_mist_per_m(0.0) + haze_per_m.g + 0.0005 * (1.0 - smoothstep(0.1, 0.7, towards_light.y));
  float sun = sun_m * min(scattering_per_m, 0.0018) * phase(dot(ray, towards_light), 0.62) * hill_shadow(ray * 0.3 * length_m);
  pixel = vec4(0.0, sun, beams * (0.0012 + 1.2 * haze_per_m.g), 0.0);
}
