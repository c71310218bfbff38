#pragma once

#include "sim/car_step.h"

namespace hairpin {

/// Watches for a car that cannot go on, fades the picture, and puts it back on the centre line.
void recover_if_lost(const CarStep& step, bool asked);

}  // namespace hairpin
