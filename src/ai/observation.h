#pragma once

#include "sim/state.h"

namespace hairpin::ai {

/// What a computer driver knows of its car at one moment. Angles and yaw are positive to the left.
struct Observation {
  Vec2 position, velocity;
  Fixed at_m;
  Angle tyre_heading;  ///< The way that the rear tyres point, which may trail the body's heading.
  Fixed drift_rad;     ///< How far the nose points to the left of `tyre_heading`.
  Fixed yaw_rad_per_s;
  Fixed brake;              ///< How far the pedal has gone down.
  Fixed wheelspin_m_per_s;  ///< How much faster than the car its fastest axle turns.
  Fixed lock_up_m_per_s;    ///< How much slower than the car its slowest axle turns.
  Fixed damage;             ///< The damage, from 0 to 1, to the parts that steer and stop the car.

  [[nodiscard]] static Observation of(const sim::CarState& car);

  /// Returns the direction of travel, or `tyre_heading` if the car is barely moving.
  [[nodiscard]] Angle course() const;
};

}  // namespace hairpin::ai
