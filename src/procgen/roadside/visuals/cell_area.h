#pragma once

#include "core/math/vector.h"

namespace hairpin::procgen {

/// Returns whether a point belongs to a cell's `area`, which excludes its high edges.
[[nodiscard]] inline bool stands_in(Rect area, Vec3 foot) {
  return area.contains(flat(foot)) && foot.x != area.high.x && foot.z != area.high.z;
}

}  // namespace hairpin::procgen
