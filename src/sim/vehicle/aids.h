#pragma once

#include "sim/car_step.h"
#include "sim/controls.h"
#include "sim/vehicle/wheels.h"

namespace hairpin {

/// The sideways push on the nose that steering with keys gives, whatever the grip.
[[nodiscard]] Vec2 nose_push(const VehicleState& vehicle, Controls controls, Fixed forward_m_per_s);

/// Damps the yaw of a car on the ground, and returns how far its body turns in this step.
/// The heading that the tyres follow is left behind by that, and catches up.
[[nodiscard]] Fixed turn_body(VehicleState& vehicle, Motion& motion);

}  // namespace hairpin
