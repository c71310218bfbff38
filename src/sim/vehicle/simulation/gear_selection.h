#pragma once

#include "sim/controls.h"
#include "sim/vehicle/simulation/simulation_step.h"

namespace hairpin::sim {

/// Shifts gear for the paddles, an H-pattern shifter or the automatic gearbox. Returns the controls
/// with the pedals swapped, if the automatic gearbox is in reverse.
[[nodiscard]] Controls select_gear(const SimulationStep& step, Controls controls,
                                   Fixed forward_m_per_s);

}  // namespace hairpin::sim
