#pragma once

// Every test file includes this header.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include "support/printing.h"

namespace hairpin {

/// Generates a Fixed from `low` to `high` inside a property. Even the first case uses the full
/// range.
inline Fixed any_fixed(Fixed low, Fixed high) {
  return Fixed::from_raw(
      *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low.raw(), high.raw() + 1)));
}

inline Vec3 any_vec3(Fixed bound) {
  return {any_fixed(-bound, bound), any_fixed(-bound, bound), any_fixed(-bound, bound)};
}

inline Angle any_angle() { return Angle::from_turns(any_fixed(-0.5_fx, 0.5_fx)); }

}  // namespace hairpin
