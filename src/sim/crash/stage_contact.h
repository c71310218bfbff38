#pragma once

#include "sim/car_step.h"

namespace hairpin {

/// Stops a car at the walls and scenery that it has met during the step.
void collide_with_stage(const CarStep& step);

}  // namespace hairpin
