#pragma once

#include "sim/vehicle/classic/classic_step.h"

namespace hairpin::sim {

/// What the rest of the car applies to each wheel in one step.
struct WheelInputs {
  PerWheel drive;    ///< The transmission's `delta_v`.
  PerWheel braking;  ///< The largest `delta_v` that the brakes can give.
  PerWheel load;     ///< The vertical load, where 1 is the static load.
};

/// Integrates the wheels' spin over one step. Returns the change that the tyre forces and rolling
/// resistance make to `motion`.
[[nodiscard]] PlanarMotion solve_tyres(const ClassicStep& step, const PlanarMotion& motion,
                                       const WheelInputs& inputs);

}  // namespace hairpin::sim
