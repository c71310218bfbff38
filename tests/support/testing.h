#pragma once

// What every test file includes.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include "support/printing.h"

namespace hairpin {

/// Inside a property: any Fixed from `low` to `high`, at full spread from the first case.
inline Fixed any_fixed(Fixed low, Fixed high) {
  return Fixed::from_raw(
      *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low.raw(), high.raw() + 1)));
}

inline Vec3 any_vec3(Fixed bound) {
  return {any_fixed(-bound, bound), any_fixed(-bound, bound), any_fixed(-bound, bound)};
}

inline Angle any_angle() { return Angle::from_turns(any_fixed(-0.5_fx, 0.5_fx)); }

}  // namespace hairpin
