#pragma once

#include "sim/vehicle/simulation/simulation_step.h"

namespace hairpin::sim {

/// Returns the force with which a corner's spring, damper, anti-roll bar and stops push the body up
/// and the wheel down, over one substep.
[[nodiscard]] Fixed suspension_force_kn(const SimulationStep& step, int wheel);

}  // namespace hairpin::sim
