#pragma once

#include "sim/controls.h"
#include "sim/vehicle/simulation/simulation_step.h"

namespace hairpin::sim {

/// Moves the pedals and the steering towards the driver's controls. Keys are ramped, and the
/// steering aid acts here.
void apply_controls(const SimulationStep& step, Controls controls, const LocalMotion& motion);

/// Returns what traction control leaves of the throttle.
[[nodiscard]] Fixed controlled_throttle(const SimulationStep& step, const LocalMotion& motion);

}  // namespace hairpin::sim
