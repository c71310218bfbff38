#pragma once

#include "sim/car_step.h"

namespace hairpin {

/// Parts two cars that have run into each other during the step. Momentum is conserved.
/// Says whether they touched.
bool collide_cars(const CarStep& first, const CarStep& second);

}  // namespace hairpin
