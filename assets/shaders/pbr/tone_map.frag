// Motion blur, bloom, the grade and the tone curve. parameters.x is the fraction of bloom.
// parameters.y is the distance to the car that the camera pans with, or 0 if it travels with it.

// An unsharp mask restores the contrast that filtering and anti-aliasing take. It is limited, so
// that edges do not ring.
vec3 sharpened(vec3 own) {
  vec2 diagonal = vec2(0.8) / viewport;
  float around = 0.0;
  for (int tap = 0; tap < 4; ++tap)
    around += 0.25 * luminance(textureLod(scene_colour, v_screen + diagonal * (vec2(tap % 2, tap / 2) * 2.0 - 1.0), 0.0).rgb);
  return own * mix(1.0, clamp((luminance(own) + 0.002) / (around + 0.002), 0.7, 1.3), 0.28 * is_physical);
}

// Blurs along the path that the camera's travel gives this pixel. The scene's alpha marks the cars.
vec3 motion_blurred() {
  const int TAPS = 10;
  const float MAX_LENGTH = 0.014;
  vec4 own = textureLod(scene_colour, v_screen, 0.0);
  // A pan moves everything across the picture alike, whatever its distance.
  vec3 place = ray_through(v_screen) * (parameters.y > 0.0 ? parameters.y : depth_at(v_screen));
  vec4 before = view_projection * vec4(place + shutter_travel_m, 1.0);
  vec2 path = (before.xy / max(before.w, 0.05) * 0.5 + 0.5 - v_screen) * saturate(1.0 + 4.0 * own.a);
  if (length(path * viewport) < 1.5) return sharpened(own.rgb);
  path *= min(MAX_LENGTH / length(path), 1.0);
  vec4 sum = vec4(own.rgb, 1.0);
  for (int tap = 0; tap < TAPS; ++tap) {
    vec4 texel = textureLod(scene_colour, v_screen + path * ((float(tap) + dither()) / float(TAPS) - 0.5), 0.0);
    sum += vec4(texel.rgb, 1.0) * saturate(1.0 + 8.0 * texel.a);
  }
  return sum.rgb / sum.a;
}

// A filmic curve: a short toe, a straight middle that keeps liveries' colours, and a long shoulder.
// The channels are mixed a little first, so that a bright colour fades to white.
vec3 filmic(vec3 light) {
  const float CROSSTALK = 0.06, KNEE = 0.3, TOE = 0.012;
  light = mix(light, vec3(luminance(light)), CROSSTALK);
  vec3 over = max(light - KNEE, 0.0) / (1.0 - KNEE);
  light = min(light, KNEE) + (1.0 - KNEE) * over / pow(1.0 + pow(over + 1e-6, vec3(1.35)), vec3(1.0 / 1.35));
  light *= (light + 0.4 * TOE) * (1.0 + TOE) / ((light + TOE) * (1.0 + 0.4 * TOE));
  return mix(vec3(luminance(light)), light, 1.0 / (1.0 - CROSSTALK));
}

vec3 graded(vec3 light) {
  const float MIDDLE_GREY = 0.18;
  vec2 outward = v_screen - 0.5;
  light *= 1.1 * tint.rgb * (1.0 - 0.55 * dot(outward, outward));
  float level = luminance(light) + 1e-6;
  return max(mix(vec3(level), light, saturation), 0.0) * pow(level / MIDDLE_GREY, 1.11 * contrast - 1.0);
}

void main() {
  vec3 light = max(motion_blurred(), 0.0);
  float gain = texelFetch(second_source, ivec2(0), 0).r;
  if (parameters.x > 0.0) {
    vec3 blurred = textureLod(source, v_screen, 0.0).rgb;
    light = mix(light, blurred, parameters.x);
    // Local tone mapping: the eye sees further into large areas of shade than one exposure does.
    gain *= pow(clamp(0.22 / (gain * luminance(blurred) + 1e-4), 0.9, 5.0), 0.2 * (1.0 - night));
  }
  light *= exp2(parameters.z);  // The photo mode's exposure, in stops
  // Authored colours are already fit for the display.
  if (is_physical > 0.0) light = filmic(graded(light * gain));
  pixel = vec4(pow(clamp(light, 1e-9, 1.0), vec3(1.0 / GAMMA)) + (dither() - 0.5) / 255.0, 1.0);
}
