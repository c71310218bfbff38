#pragma once

#include "sim/controls.h"
#include "sim/vehicle/classic/classic_step.h"

namespace hairpin::sim {

/// Ramps the throttle, the brake and the handbrake towards the driver's controls.
void update_pedals(ClassicState& vehicle, Controls controls);

/// Returns the largest `delta_v` with which the brakes, the handbrake and a bent axle can resist
/// each wheel.
[[nodiscard]] PerWheel brake_impulses(const ClassicStep& step);

}  // namespace hairpin::sim
