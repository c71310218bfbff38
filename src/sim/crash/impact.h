#pragma once

#include <optional>

#include "sim/car_step.h"
#include "sim/crash/flat_box.h"

namespace hairpin {

/// What a car has run into.
struct Solid {
  Fixed bounce, friction;
  /// An impulse above the first makes the car loose, and one above the second throws it.
  Fixed knock_m_per_s, hard_knock_m_per_s;
  std::optional<Fixed> radius_m;  ///< If it is round.
  bool sparks = false;
};

/// The upward speed that a hard knock gives: the only energy that any contact adds.
inline constexpr Fixed hard_knock_lift_m_per_s = 6.25_fx;

/// The share of its closing speed that a car comes away with, under the bouncy cheat.
inline constexpr Fixed cheating_bounce = 1_fx;

/// Stops, turns, knocks and damages a car that touches something fixed.
void strike(const CarStep& step, const Overlap& contact, const Solid& solid);

/// Shakes the wheels of a car that is astride something low.
void jolt_wheels(const CarStep& step);

}  // namespace hairpin
