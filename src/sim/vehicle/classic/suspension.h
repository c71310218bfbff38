#pragma once

#include "sim/vehicle/classic/classic_step.h"

namespace hairpin::sim {

/// Gives each wheel the surface's random bumps at this speed, and any pending jolt.
void apply_bumps(const ClassicStep& step, Fixed speed_m_per_s);

/// Gives each wheel a random jolt, which the next step applies as a bump.
void add_wheel_jolts(const ClassicStep& step);

/// Pitches and rolls the shell away from `delta_v`, the change in the car's velocity in this step.
void update_lean(const ClassicStep& step, const PlanarMotion& motion, Vec2 delta_v);

/// Returns each wheel's vertical load after weight transfer and bumps, where 1 is the static load.
[[nodiscard]] PerWheel wheel_loads(const ClassicStep& step);

/// Returns true if the car slides sideways so fast that it rolls over.
[[nodiscard]] bool rolls_over(const ClassicState& vehicle, const PlanarMotion& motion);

}  // namespace hairpin::sim
