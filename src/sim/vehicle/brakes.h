#pragma once

#include "sim/car_step.h"
#include "sim/vehicle/wheels.h"

namespace hairpin {

/// What the standard brakes would do at full pedal if the tyres could take it.
inline constexpr Fixed full_braking_m_per_s2 = 20_fx;

/// The most that the foot brake, the handbrake and a bent axle can push against each wheel.
[[nodiscard]] PerWheel brake_wheels(const CarStep& step);

}  // namespace hairpin
