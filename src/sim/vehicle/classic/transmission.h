#pragma once

#include "sim/controls.h"
#include "sim/vehicle/classic/classic_step.h"

namespace hairpin::sim {

/// Makes the driver's shift, or the automatic gearbox's. `tread_m_per_s` is the driven wheels'
/// speed.
void change_gear(const ClassicStep& step, Controls controls, Fixed forward_m_per_s,
                 Fixed tread_m_per_s);

/// Swaps the throttle and the brake in an automatic gearbox's reverse, once the car has stopped.
[[nodiscard]] Controls pedals_for_gear(const ClassicStep& step, Controls controls,
                                       Fixed forward_m_per_s);

/// Returns the fraction of the drive that the centre differential sends to the front axle.
[[nodiscard]] Fixed front_torque_split(const ClassicStep& step);

/// Returns the mean tread speed of the driven wheels, weighted by the torque split.
[[nodiscard]] Fixed driven_tread_m_per_s(const ClassicState& vehicle, Fixed front_fraction);

/// Divides the engine's `delta_v` among the wheels, through limited-slip differentials.
[[nodiscard]] PerWheel split_drive(const ClassicState& vehicle, Fixed front_fraction,
                                   Fixed delta_v);

}  // namespace hairpin::sim
