#pragma once

#include <array>
#include <cstdint>
#include <tuple>

#include "content/car/classic/classic_spec.h"
#include "content/stage/ground.h"
#include "sim/vehicle/vehicle_output.h"

namespace hairpin::sim {

class HandlingModel;

struct ClassicWheel {
  bool touching = false;
  bool gripping = false;  ///< A tyre grips some way above the ground, which makes crests forgiving.
  content::Surface surface = content::Surface::gravel;
  std::int32_t triangle = content::no_triangle;
  Fixed speed_m_per_s;          ///< The speed of the tread.
  Fixed slip_m_per_s;           ///< How fast the tread slides over the ground, in any direction.
  Fixed spin_m_per_s;           ///< Longitudinal slip: the tread's speed less the ground's.
  Fixed travel_m;               ///< Suspension travel; compression is positive.
  Fixed jolt_m;                 ///< A bump from a low obstacle, which the next step applies.
  Fixed bump_m;                 ///< The decaying height of the last bump.
  Fixed dug_along, dug_across;  ///< How far the tyre has ploughed in, from 0 to 1.

  static auto fields(auto& self) {
    return std::tie(self.touching, self.gripping, self.surface, self.triangle, self.speed_m_per_s,
                    self.slip_m_per_s, self.spin_m_per_s, self.travel_m, self.jolt_m, self.bump_m,
                    self.dug_along, self.dug_across);
  }
};

/// The state of a car in the classic handling model, beside its `Body`. Fields that `VehicleOutput`
/// also has mean the same here.
struct ClassicState {
  /// The progress of each key along its ramp, from 0 to 1.
  struct KeyRamps {
    Fixed throttle, brake, handbrake;

    static auto fields(auto& self) { return std::tie(self.throttle, self.brake, self.handbrake); }
  };

  /// The gearbox's timers count down in steps.
  struct Gearbox {
    std::int32_t neutral_steps = 0;   ///< Until the last shift is complete.
    std::int32_t settling_steps = 0;  ///< Until the automatic gearbox may undo it.
    std::int8_t last_shift = 0;       ///< 1 was up and -1 was down.
    std::int32_t held_steps = 0;      ///< Until the automatic gearbox overrides the driver again.

    static auto fields(auto& self) {
      return std::tie(self.neutral_steps, self.settling_steps, self.last_shift, self.held_steps);
    }
  };

  /// With damaged electrics, the engine alternates between running and cutting out.
  struct Misfire {
    bool cutting_out = false;
    std::int32_t steps_left = 0;

    static auto fields(auto& self) { return std::tie(self.cutting_out, self.steps_left); }
  };

  /// A crash almost stalls the engine, which then splutters for a while.
  struct Stall {
    Fixed last_m_per_s;  ///< The car's speed one step ago.
    Fixed left_s;

    static auto fields(auto& self) { return std::tie(self.last_m_per_s, self.left_s); }
  };

  std::array<ClassicWheel, wheel_count> wheels;
  Angle wheel_angle;
  Fixed throttle, brake, handbrake;
  std::int32_t gear = 0;
  Fixed engine_load;
  Fixed revs;
  Fixed speedometer_m_per_s;
  Fixed lean_pitch_rad, lean_roll_rad;
  Fixed steering;
  Fixed drift_rad;
  Fixed squat_m;  ///< How far a landing has compressed the suspension.
  std::int32_t steps_in_air = 0;
  KeyRamps ramps;
  Gearbox gearbox;
  Misfire misfire;
  Stall stall;
  /// The car is a free rigid body, which the driver cannot control, until it lands upright.
  bool tumbling = false;
  std::int32_t steps_tumbling = 0;

  static auto fields(auto& self) {
    return std::tie(self.wheels, self.wheel_angle, self.throttle, self.brake, self.handbrake,
                    self.gear, self.engine_load, self.revs, self.speedometer_m_per_s,
                    self.lean_pitch_rad, self.lean_roll_rad, self.steering, self.drift_rad,
                    self.squat_m, self.steps_in_air, self.ramps, self.gearbox, self.misfire,
                    self.stall, self.tumbling, self.steps_tumbling);
  }
};

[[nodiscard]] const HandlingModel& model_of(const content::ClassicSpec& spec);
[[nodiscard]] const HandlingModel& model_of(const ClassicState& state);

}  // namespace hairpin::sim
