// Depth of field, by scatter-as-gather over a golden-angle spiral. parameters.x is the focus
// distance, y the blur's radius at infinity and z its limit, both in pixels. w is how far
// the sharp zone reaches to each side of the focal plane.

// Returns the radius of the circle of confusion. It is negative in front of the focal plane.
float blur_radius(vec2 screen) {
  float depth_m = depth_at(screen), sharp_m = clamp(depth_m, parameters.x - parameters.w, parameters.x + parameters.w);
  return clamp(parameters.y * (1.0 - sharp_m / depth_m), -parameters.z, parameters.z);
}

// An anti-aliased edge has some of the nearer surface's colour, so it counts as part of that.
float own_radius() {
  float radius = blur_radius(v_screen);
  for (int tap = 0; tap < 4; ++tap)
    radius = min(radius, blur_radius(v_screen + (vec2(tap % 2, tap / 2) * 2.0 - 1.0) / viewport));
  return radius;
}

#ifdef PREFILTER
// The colour is weighted by its blur, so that the mipmaps do not spread what is in focus.
void main() {
  float weight = max(abs(own_radius()) / parameters.z, 0.004);
  pixel = vec4(clamp(textureLod(scene_colour, v_screen, 0.0).rgb, 0.0, 60.0), 1.0) * weight;
}
#else
void main() {
  int taps = clamp(int(3.0 * parameters.z), 20, 144);
  const float GOLDEN_ANGLE = 2.39996323;
  float own = own_radius(), stride = parameters.z / float(taps);
  vec4 centre = textureLod(scene_colour, v_screen, 0.0), sum = vec4(max(centre.rgb, 0.0), 1.0);
  for (int tap = 0; tap < taps; ++tap) {
    // The taps are denser near the centre, so a slight blur has enough of them too.
    float radius = (float(tap) + 0.5) * stride, angle = float(tap) * GOLDEN_ANGLE;
    float area = 2.0 * PI * radius * stride, spacing = sqrt(area);
    vec2 screen = v_screen + vec2(cos(angle), sin(angle)) * radius / viewport;
    float other = blur_radius(screen);
    // What lies behind cannot spread over something sharper.
    float reach = other > own ? min(abs(other), 1.5 * abs(own)) : abs(other);
    float covers = smoothstep(radius - 0.25 * spacing, radius + 0.5 * spacing + 0.5, reach);
    vec4 texel = textureLod(source, screen, log2(max(spacing, 1.0)));
    // A tap that does not reach this pixel counts as the mean so far, which keeps edges soft.
    sum += vec4(mix(sum.rgb / sum.a, texel.rgb / texel.a, covers), 1.0) * area;
  }
  pixel = vec4(sum.rgb / sum.a, centre.a);
}
#endif
