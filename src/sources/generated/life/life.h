#pragma once

#include <vector>

#include "content/obstacle.h"
#include "content/wall.h"
#include "sources/generated/land/land.h"

namespace hairpin {

/// Everything that people have put beside a road: gantries, signs, fences, houses and themselves.
class Life {
 public:
  explicit Life(const Land& /*land*/) {}

  /// Its obstacles come first in `Stage::obstacles`, in this order.
  [[nodiscard]] std::vector<Obstacle> obstacles() const { return {}; }
  [[nodiscard]] std::vector<Wall> walls() const { return {}; }
  /// Whether something stands within `radius_m` of `point`, or needs a clear view across it.
  [[nodiscard]] bool occupies(Vec2 /*point*/, Fixed /*radius_m*/) const { return false; }
};

}  // namespace hairpin
