#pragma once

#include <algorithm>
#include <cmath>

#include "core/math/fixed.h"

namespace hairpin {

/// The only conversion from floating point. Scaling by a power of two and rounding are both exact,
/// so every machine agrees. Values out of range saturate, and NaN gives 0.
[[nodiscard]] inline Fixed to_fixed(double value) {
  if (std::isnan(value)) return {};
  constexpr auto bound = static_cast<double>(Fixed::largest().raw());
  return Fixed::from_raw(std::llround(std::clamp(value * Fixed::raw_one, -bound, bound)));
}

[[nodiscard]] constexpr double to_double(Fixed value) {
  return static_cast<double>(value.raw()) / Fixed::raw_one;
}

}  // namespace hairpin
