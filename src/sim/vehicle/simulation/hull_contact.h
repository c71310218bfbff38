#pragma once

#include "sim/vehicle/simulation/simulation_step.h"

namespace hairpin::sim {

/// Collides the underside and the roof with the ground. `body` is the car about its centre of mass.
void collide_hull(const SimulationStep& step, Body& body);

}  // namespace hairpin::sim
