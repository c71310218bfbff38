#pragma once

#include <algorithm>

#include "content/stage/stage.h"
#include "core/math/floats.h"

namespace hairpin::view {

/// Returns the fraction of the rain or snow that reaches the road there. It is 0 in a tunnel.
[[nodiscard]] inline float open_sky_at(const content::Stage& stage, float at_m) {
  constexpr float fade_m = 5;
  float open = 1;
  for (const auto& [from_m, to_m] : stage.tunnels_m)
    open = std::min(open, std::max(to_float(from_m) - at_m, at_m - to_float(to_m)) / fade_m);
  return std::max(open, 0.0F);
}

}  // namespace hairpin::view
