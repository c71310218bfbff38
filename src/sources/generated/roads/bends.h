#pragma once

#include <array>

#include "content/surface.h"
#include "core/fixed.h"

namespace hairpin {

inline constexpr int fastest_grade = 6;

[[nodiscard]] constexpr bool is_paved(Surface surface) {
  return surface == Surface::tarmac || surface == Surface::grippy_tarmac;
}

/// The radius of a typical bend of `grade`, from 1 (the slowest) to 6. Tarmac grips better, so the
/// same speed there means a tighter bend.
[[nodiscard]] constexpr Fixed bend_radius_m(int grade, Surface surface) {
  constexpr std::array loose_radii_m{16_fx, 27_fx, 44_fx, 64_fx, 93_fx, 128_fx};
  return loose_radii_m[grade - 1] * (is_paved(surface) ? 0.6_fx : 1_fx);
}

}  // namespace hairpin
