#pragma once

#include <array>
#include <cstdint>

#include "content/ground.h"

namespace hairpin {

/// Front left, front right, rear left, rear right.
inline constexpr int wheel_count = 4;

struct WheelState {
  bool touching = false;
  Surface surface = Surface::gravel;
  std::int32_t triangle = no_triangle;
  Fixed speed_m_per_s;  ///< Of its tread.
  Fixed slip_m_per_s;   ///< How fast the tread slides over the ground, in any direction.
  Fixed travel_m;       ///< Up into its arch.
  Fixed jolt_m;         ///< A bump left by a low obstacle for the next step to feel.

  static auto fields(auto& self) {
    return std::tie(self.touching, self.surface, self.triangle, self.speed_m_per_s,
                    self.slip_m_per_s, self.travel_m, self.jolt_m);
  }
};

/// What driving changes, beside the body.
struct VehicleState {
  std::array<WheelState, wheel_count> wheels;
  Angle wheel_angle;                 ///< Of the front wheels; left is positive.
  Fixed throttle, brake, handbrake;  ///< After the ramps, from 0 to 1.
  std::int8_t gear = 0;              ///< -1 is reverse and 0 neutral.
  Fixed revs;                        ///< 1 is the limiter.
  Fixed speedometer_m_per_s;         ///< What the dial shows.
  Fixed lean_pitch_rad;              ///< Nose up is positive.
  Fixed lean_roll_rad;               ///< Roof to the left is positive.

  static auto fields(auto& self) {
    return std::tie(self.wheels, self.wheel_angle, self.throttle, self.brake, self.handbrake,
                    self.gear, self.revs, self.speedometer_m_per_s, self.lean_pitch_rad,
                    self.lean_roll_rad);
  }
};

}  // namespace hairpin
