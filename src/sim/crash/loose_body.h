#pragma once

#include "sim/car_step.h"

namespace hairpin {

/// Moves a loose car through one step as a free body, and hands it back once it is upright.
void tumble(const CarStep& step);

}  // namespace hairpin
