#pragma once

#include "sim/car_step.h"
#include "sim/controls.h"

namespace hairpin {

/// The front wheels' angle at full lock, which shrinks with speed.
[[nodiscard]] Angle steering_lock(Fixed speed_m_per_s);

/// The share of full lock after one more step of a key: 1 is left, -1 right and 0 neither.
/// `quickness` is 1 for the standard set-up on most surfaces.
[[nodiscard]] Fixed steering_after_key(Fixed steering, int key, Fixed quickness);

/// Turns the front wheels towards what the driver asks for.
void steer(const CarStep& step, Controls controls, Fixed speed_m_per_s);

}  // namespace hairpin
