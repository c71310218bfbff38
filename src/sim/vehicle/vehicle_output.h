#pragma once

#include <array>
#include <cstdint>

#include "content/stage/surface.h"
#include "core/math/angle.h"

namespace hairpin::sim {

/// Wheels are numbered front left, front right, rear left, rear right.
inline constexpr int wheel_count = 4;

[[nodiscard]] constexpr bool is_front_wheel(int wheel) { return wheel < 2; }
[[nodiscard]] constexpr bool is_left_wheel(int wheel) { return wheel % 2 == 0; }

struct WheelOutput {
  bool touching = false;
  bool over_ground = false;  ///< There is ground under the wheel, however far down.
  content::Surface surface =
      content::Surface::gravel;  ///< The last surface that was under the wheel.
  Fixed speed_m_per_s;           ///< The speed of the tread.
  Fixed slip_m_per_s;            ///< How fast the tread slides over the ground, in any direction.
  Fixed travel_m;                ///< Suspension travel; compression is positive.
  // The classic model leaves these at 0.
  Fixed travel_m_per_s;
  Fixed load_kn;
  Fixed brake_celsius;
  Fixed wear;  ///< From 0 for a new tyre to 1 for a bald one.
  bool punctured = false;
};

/// What every handling model reports about a car, beside its `Body`. The race rules, computer
/// drivers, force feedback and replay poses read only this, and the views are made from those
/// poses.
struct VehicleOutput {
  std::array<WheelOutput, wheel_count> wheels;
  Angle wheel_angle;                 ///< The steering angle of the front wheels; left is positive.
  Fixed steering;                    ///< The fraction of full lock; left is positive.
  Fixed throttle, brake, handbrake;  ///< The applied positions, from 0 to 1.
  Fixed engine_load;      ///< The throttle that is left after the limiter, shifts and misfires.
  Fixed revs;             ///< The engine's speed, where 1 is the limiter.
  std::int32_t gear = 0;  ///< -1 is reverse and 0 is neutral.
  bool shifting = false;
  Fixed speedometer_m_per_s;
  Fixed lean_pitch_rad;   ///< The shell's pitch relative to the `Body`; nose up is positive.
  Fixed lean_roll_rad;    ///< The shell's roll relative to the `Body`; roof left is positive.
  Fixed drift_rad;        ///< How far the nose points to the left of the rear tyres' heading.
  bool tumbling = false;  ///< The car is rolling or flying out of control.
  // The classic model leaves these at 0.
  Fixed clutch;
  Fixed boost;  ///< From 0 to 1.
  /// What the tyres put on the steering wheel, after power assistance; left is positive. Hard
  /// cornering on tarmac gives about 6.
  Fixed steering_torque_n_m;
};

}  // namespace hairpin::sim
