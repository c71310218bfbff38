// Screen-space ambient occlusion. The taps lie on a spiral, so that the first find small creases and
// the last find trees and walls.
const float MAX_RADIUS = 5.0, GOLDEN_ANGLE = 2.39996;

void main() {
  vec2 screen = half_size_pixel();
  vec3 place = place_at(screen), n = normal_at(screen, place);
  float depth_m = dot(place, forward), jitter = ordered_dither();
  float radius_px = min(MAX_RADIUS / (depth_m * pixel_rad), 0.22 * viewport.y);
  float hidden = 0.0;
  for (int tap = 0; tap < occlusion_taps; ++tap) {
    float outward = (float(tap) + fract(jitter * 5.0)) / float(occlusion_taps);
    float angle = GOLDEN_ANGLE * float(tap) + 2.0 * PI * jitter;
    float range_px = 2.0 + radius_px * outward * outward;
    vec2 tried = screen + round(vec2(cos(angle), sin(angle)) * range_px) / viewport;
    vec3 towards = place_at(tried) - place;
    float distance_m = length(towards) + 1e-4;
    // Something far in front is probably thin, so it hides little.
    float nearness = 1.0 - smoothstep(1.0, 3.0, distance_m / (0.25 + 1.6 * range_px * depth_m * pixel_rad));
    hidden += saturate((dot(towards, n) - 0.002 * depth_m) / distance_m - 0.12) * nearness;
  }
  float open = 1.0 - 2.6 * hidden / float(max(occlusion_taps, 1)) * (1.0 - smoothstep(250.0, 600.0, depth_m));
  pixel = vec4(max(open, 0.12), 0.0, 0.0, depth_m);
}
