#pragma once

#include "sim/controls.h"
#include "sim/vehicle/classic/classic_step.h"

namespace hairpin::sim {

/// Turns the front wheels towards the driver's controls.
void update_steering(const ClassicStep& step, Controls controls, Fixed speed_m_per_s);

// The steering assists below are not physical. They make the car turn in at once, look sideways
// while its tyres still track, and come out of a slide without fishtailing.

/// Returns the lateral `delta_v` that steering with keys adds at the front axle, whatever the grip.
[[nodiscard]] Vec2 turn_in_assist(const ClassicState& vehicle, Controls controls,
                                  Fixed forward_m_per_s);

/// Damps the yaw of a car on the ground, and returns the angle that its body turns in this step.
/// The tyres' heading lags behind by the drift angle, which decays.
[[nodiscard]] Fixed apply_yaw_assist(const ClassicStep& step, PlanarMotion& motion);

}  // namespace hairpin::sim
