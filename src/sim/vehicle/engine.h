#pragma once

#include "sim/car_step.h"

namespace hairpin {

/// Runs the engine for one step, and returns its push on the driven wheels, whose treads move at
/// `tread_m_per_s`. The push is negative when it brakes them or drives them backwards.
[[nodiscard]] Fixed run_engine(const CarStep& step, Fixed tread_m_per_s);

/// Runs the engine for one step with the clutch down.
void rev_engine(const CarStep& step);

/// The speed of treads that turn with the engine as it runs now, in first gear.
[[nodiscard]] Fixed launch_m_per_s(const CarStep& step);

}  // namespace hairpin
