// Cascaded shadow maps, which are the quarters of one texture, and the shadows of the hills.
uniform sampler2DShadow cascade_maps, hill_shadow_map;

// Percentage-closer filtering, with a square of bilinear taps.
float filtered_shadow(sampler2DShadow map, vec3 place, int taps) {
  float stride = 1.0 / float(textureSize(map, 0).x), lit = 0.0;
  place.xy -= 0.5 * float(taps - 1) * stride;
  for (int tap = 0; tap < taps * taps; ++tap)
    lit += texture(map, place + vec3(tap % taps, tap / taps, 0) * stride);
  return lit / float(taps * taps);
}

float hill_shadow(vec3 place) {
  if (is_physical == 0.0) return 1.0;
  vec3 coord = (to_hill_shadows * vec4(place, 1.0)).xyz;
  float lit = filtered_shadow(hill_shadow_map, coord * 0.5 + 0.5, min(shadow_taps, 2));
  return mix(lit, 1.0, smoothstep(0.85, 1.0, max(abs(coord.x), abs(coord.y))));
}

// Returns the light in the first cascade that covers a place, which is moved by `offset` texels to
// prevent acne. `dither` mixes each cascade into the next. Past the last, it returns `beyond`.
float cascade_shadow(vec3 place, vec3 offset, int taps, float dither, float beyond) {
  for (int index = 0; index < cascade_count; ++index) {
    vec3 coord = (to_cascade[index] * vec4(place + offset * cascade_texel_m[index], 1.0)).xyz;
    float outward = max(max(abs(coord.x), abs(coord.y)), abs(coord.z));
    if (outward > 0.99 - 0.12 * dither) continue;
    vec2 corner = vec2(index % 2, index / 2);
    float lit = filtered_shadow(cascade_maps, vec3((coord.xy * 0.5 + 0.5 + corner) * 0.5, coord.z * 0.5 + 0.5), taps);
    return index + 1 < cascade_count ? lit : mix(lit, beyond, smoothstep(0.65, 0.87, outward));
  }
  return beyond;
}

// Returns the fraction of the direct light that the hills and the clouds let through.
float distant_shadow(vec3 place) { return hill_shadow(place) * cloud_shadow(place); }
