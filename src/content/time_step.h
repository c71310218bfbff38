#pragma once

#include "core/math/fixed.h"

namespace hairpin::content {

/// The simulation counts time in these fixed steps.
inline constexpr int steps_per_second = 25;
inline constexpr int step_ms = 1000 / steps_per_second;

[[nodiscard]] constexpr double seconds_of(int steps) {
  return static_cast<double>(steps) / steps_per_second;
}

/// Converts a rate per second to an amount per step. Dividing is exact, whereas 0.04_fx is not.
template <class Quantity>
[[nodiscard]] constexpr Quantity in_one_step(Quantity per_second) {
  if constexpr (requires { per_second / steps_per_second; }) {
    return per_second / steps_per_second;
  } else {
    return per_second / float{steps_per_second};
  }
}

}  // namespace hairpin::content
