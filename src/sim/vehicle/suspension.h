#pragma once

#include "sim/car_step.h"
#include "sim/vehicle/wheels.h"

namespace hairpin {

/// Gives each wheel the surface's random bumps at this speed, and any jolt left for it.
void ride_bumps(const CarStep& step, Fixed speed_m_per_s);

/// Leans the body away from `push`, the change in its velocity in this step.
void lean_body(const CarStep& step, const Motion& motion, Vec2 push);

/// The load on each wheel from lean and bumps: 1 is its share of a car at rest.
[[nodiscard]] PerWheel wheel_loads(const CarStep& step);

/// Whether the car slides sideways so fast that it rolls.
[[nodiscard]] bool trips_over(const VehicleState& vehicle, const Motion& motion);

}  // namespace hairpin
