#pragma once

#include "sim/car_step.h"
#include "sim/controls.h"

namespace hairpin {

/// Runs the rocket and the fireball, if those cheats are on. They take the place of the handbrake,
/// so it returns what is left of the controls.
[[nodiscard]] Controls run_gadgets(const CarStep& step, Controls controls);

}  // namespace hairpin
