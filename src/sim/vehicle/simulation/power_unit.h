#pragma once

#include "sim/vehicle/simulation/simulation_step.h"

namespace hairpin::sim {

/// Advances the turbo by a step, and returns the engine's net torque. `throttle` is what the aids
/// have left of the pedal.
[[nodiscard]] Fixed engine_torque_n_m(const SimulationStep& step, Fixed throttle);

/// Returns how far the clutch is engaged, from 0 to 1.
[[nodiscard]] Fixed clutch_engagement(const SimulationStep& step);

}  // namespace hairpin::sim
