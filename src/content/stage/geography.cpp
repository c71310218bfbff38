#include "content/stage/geography.h"

#include <algorithm>

namespace hairpin::content {

Fixed Geography::height_m(Vec2 point) const {
  constexpr Fixed blend_m = 300_fx;
  const Rect near = near_heights.bounds();
  if (!near.contains(point)) return far_heights.smooth(point, metres_of);
  const Fixed near_m = near_heights.smooth(point, metres_of);
  if (near.grown(-blend_m).contains(point)) return near_m;
  // The halves keep a wide raster's distances within range.
  const Vec2 from_low = point / 2 - near.low / 2, to_high = near.high / 2 - point / 2;
  return lerp(far_heights.smooth(point, metres_of), near_m,
              ramp(0_fx, blend_m / 2, std::min({from_low.x, from_low.z, to_high.x, to_high.z})));
}

Fixed Geography::slope(Vec2 point, Vec2 direction) const {
  constexpr int half_span_m = 24;
  return (height_m(point + direction * half_span_m) - height_m(point - direction * half_span_m)) /
         (2 * half_span_m);
}

}  // namespace hairpin::content
