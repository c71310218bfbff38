#pragma once

#include "sim/car_step.h"
#include "sim/controls.h"

namespace hairpin {

/// Makes the driver's shift, or the automatic box's. `tread_m_per_s` is that of the driven wheels.
void change_gear(const CarStep& step, Controls controls, Fixed forward_m_per_s,
                 Fixed tread_m_per_s);

/// The controls as the pedals take them. With the automatic box the two swap in reverse, once the
/// brake has stopped the car.
[[nodiscard]] Controls pedals_for_gear(const CarStep& step, Controls controls,
                                       Fixed forward_m_per_s);

}  // namespace hairpin
