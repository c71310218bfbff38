#include "sim/crash/wall_contact.h"

#include <algorithm>
#include <cstdint>

namespace hairpin {

std::optional<Overlap> face_overlap(const Wall& wall, const FlatBox& box, Vec2 moved,
                                    Fixed swing_m) {
  // Corners that are this near to equally deep meet the wall together.
  constexpr Fixed flush_m = 0.2_fx;
  if (!box.spans(wall.bottom_m, wall.top_m)) return std::nullopt;
  const bool behind = wide_dot(box.centre - moved - wall.a, wall.normal) < 0;
  if (behind && !wall.two_sided) return std::nullopt;

  Overlap deepest{.normal = behind ? -wall.normal : wall.normal};
  const Vec2 along = wall.b - wall.a;
  for (const Vec2 corner : box.corners()) {
    const std::int64_t from_a = wide_dot(corner - wall.a, along);
    const Fixed depth_m = dot(wall.a - corner, deepest.normal);
    if (from_a < 0 || from_a > wide_dot(along, along) || depth_m <= 0_fx) continue;
    const bool flush = deepest.depth_m > 0_fx && abs(depth_m - deepest.depth_m) < flush_m;
    if (flush) {
      deepest.point = lerp(deepest.point, corner, 0.5_fx);
    } else if (depth_m > deepest.depth_m) {
      deepest.point = corner;
    }
    deepest.depth_m = std::max(deepest.depth_m, depth_m);
  }
  if (deepest.depth_m == 0_fx) return std::nullopt;

  // A corner deeper than its motion explains came round an end, and the end is what was hit.
  const bool came_round = deepest.depth_m > swing_m - dot(moved, deepest.normal);
  if (came_round && (box.overlap(wall.a, 0_fx) || box.overlap(wall.b, 0_fx))) return std::nullopt;
  return deepest;
}

bool is_astride(const Wall& wall, const FlatBox& box) {
  if (!box.spans(wall.bottom_m, wall.top_m)) return false;
  const Vec2 nearest = lerp(wall.a, wall.b, nearest_share(wall.a, wall.b, box.centre));
  return distance(nearest, box.centre) <= box.reach_m(unit(nearest - box.centre));
}

}  // namespace hairpin
