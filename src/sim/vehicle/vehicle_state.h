#pragma once

#include <array>
#include <cstdint>
#include <tuple>

#include "content/ground.h"

namespace hairpin {

/// Front left, front right, rear left, rear right.
inline constexpr int wheel_count = 4;

struct WheelState {
  bool touching = false;
  bool gripping = false;  ///< A tyre still grips some way above the ground, so crests are kind.
  Surface surface = Surface::gravel;
  std::int32_t triangle = no_triangle;
  Fixed speed_m_per_s;          ///< Of its tread.
  Fixed slip_m_per_s;           ///< How fast the tread slides over the ground, in any direction.
  Fixed spin_m_per_s;           ///< How much faster than the ground it rolls forwards.
  Fixed travel_m;               ///< Up into its arch.
  Fixed jolt_m;                 ///< A bump left by a low obstacle for the next step to feel.
  Fixed bump_m;                 ///< What is left of the last bump.
  Fixed dug_along, dug_across;  ///< How far it has dug in, from 0 to 1.

  static auto fields(auto& self) {
    return std::tie(self.touching, self.gripping, self.surface, self.triangle, self.speed_m_per_s,
                    self.slip_m_per_s, self.spin_m_per_s, self.travel_m, self.jolt_m, self.bump_m,
                    self.dug_along, self.dug_across);
  }
};

/// How far each key has got along its ramp, from 0 to 1.
struct KeyRamps {
  Fixed throttle, brake, handbrake;

  static auto fields(auto& self) { return std::tie(self.throttle, self.brake, self.handbrake); }
};

struct GearboxState {
  std::int32_t neutral_steps = 0;   ///< Until the last shift is complete.
  std::int32_t settling_steps = 0;  ///< Until the automatic box may undo it.
  std::int8_t last_shift = 0;       ///< 1 was up and -1 down.
  std::int32_t held_steps = 0;      ///< Until the automatic box takes over from the driver again.

  static auto fields(auto& self) {
    return std::tie(self.neutral_steps, self.settling_steps, self.last_shift, self.held_steps);
  }
};

/// Bad electrics run and cut out by turns.
struct Misfire {
  bool cutting_out = false;
  std::int32_t steps_left = 0;

  static auto fields(auto& self) { return std::tie(self.cutting_out, self.steps_left); }
};

/// What driving changes, beside the body.
struct VehicleState {
  std::array<WheelState, wheel_count> wheels;
  Angle wheel_angle;                 ///< Of the front wheels; left is positive.
  Fixed throttle, brake, handbrake;  ///< After the ramps, from 0 to 1.
  std::int32_t gear = 0;             ///< -1 is reverse and 0 neutral.
  Fixed firing;               ///< The throttle that the limiter, a shift and a misfire let through.
  Fixed revs;                 ///< 1 is the limiter.
  Fixed speedometer_m_per_s;  ///< What the dial shows.
  Fixed lean_pitch_rad;       ///< Nose up is positive.
  Fixed lean_roll_rad;        ///< Roof to the left is positive.

  Fixed steering;   ///< The share of full lock in use; left is positive.
  Fixed drift_rad;  ///< How far the nose is to the left of the heading that the tyres follow.
  Fixed squat_m;    ///< How far a landing has pressed the body down on its wheels.
  std::int32_t steps_in_air = 0;
  KeyRamps ramps;
  GearboxState gearbox;
  Misfire misfire;

  static auto fields(auto& self) {
    return std::tie(self.wheels, self.wheel_angle, self.throttle, self.brake, self.handbrake,
                    self.gear, self.firing, self.revs, self.speedometer_m_per_s,
                    self.lean_pitch_rad, self.lean_roll_rad, self.steering, self.drift_rad,
                    self.squat_m, self.steps_in_air, self.ramps, self.gearbox, self.misfire);
  }
};

}  // namespace hairpin
