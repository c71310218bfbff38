#pragma once

#include "sim/car_step.h"
#include "sim/vehicle/wheels.h"

namespace hairpin {

/// What the rest of the car does to its wheels in one step.
struct WheelEfforts {
  PerWheel drive;
  PerWheel braking;
  PerWheel load;  ///< 1 is a wheel's share of a car at rest.
};

/// Turns the wheels through one step, and returns what their tyres and the ground's drag do to a
/// car that moves with `motion`.
[[nodiscard]] Motion roll_tyres(const CarStep& step, const Motion& motion,
                                const WheelEfforts& efforts);

}  // namespace hairpin
