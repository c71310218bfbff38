#pragma once

#include "sim/vehicle/classic/classic_step.h"
#include "sim/vehicle/handling_model.h"

namespace hairpin::sim {

/// A severe impact throws the car upwards at this speed. No other contact adds energy.
inline constexpr Fixed severe_impact_lift_m_per_s = 6.25_fx;

/// Makes the car tumble if an impact is hard enough. Returns the upward speed that it gains.
[[nodiscard]] Fixed trip_on_impact(const ClassicStep& step, Collider collider, Vec3 normal,
                                   Fixed delta_v);

/// Integrates a tumbling car over one step as a free rigid body. Control returns to the driver once
/// the car has settled upright.
void tumble(const ClassicStep& step);

/// Damages a car that lands on its wheels faster than its suspension can absorb.
void apply_landing_damage(const CarStep& step, Vec3 point, Fixed speed_m_per_s);

}  // namespace hairpin::sim
