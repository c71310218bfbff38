#pragma once

#include <array>
#include <cstdint>
#include <tuple>

#include "content/stage/ground.h"
#include "sim/vehicle/simulation/chassis.h"
#include "sim/vehicle/vehicle_output.h"

namespace hairpin::sim {

class HandlingModel;

/// The ground under a wheel, as it was last sampled.
struct GroundSample {
  Vec3 point;
  Vec2 gradient;  ///< The triangle's rise for each metre along x and z.
  std::int32_t triangle = content::no_triangle;
  content::Surface surface = content::Surface::gravel;

  static auto fields(auto& self) {
    return std::tie(self.point, self.gradient, self.triangle, self.surface);
  }
};

struct SimulationWheel {
  GroundSample ground;
  Fixed travel_mm, travel_m_per_s;  ///< Compression is positive.
  Fixed speed_m_per_s;              ///< The speed of the tread.
  /// The forces of the deflected carcass, forwards and to the right.
  Fixed carcass_along_kn, carcass_across_kn;
  Fixed load_kn, slip_m_per_s;
  Fixed brake_celsius;
  Fixed wear_percent;
  bool punctured = false;

  static auto fields(auto& self) {
    return std::tie(self.ground, self.travel_mm, self.travel_m_per_s, self.speed_m_per_s,
                    self.carcass_along_kn, self.carcass_across_kn, self.load_kn, self.slip_m_per_s,
                    self.brake_celsius, self.wear_percent, self.punctured);
  }
};

/// The state of a car in the simulation model, beside its `Body`. Fields that `VehicleOutput` also
/// has mean the same here.
struct SimulationState {
  /// The gearbox's timers count down in steps.
  struct Gearbox {
    std::int32_t gear = 1;
    std::int32_t shifting_steps = 0;
    std::int32_t held_steps = 0;  ///< Until the automatic gearbox may shift again.
    bool was_braking = true;

    static auto fields(auto& self) {
      return std::tie(self.gear, self.shifting_steps, self.held_steps, self.was_braking);
    }
  };

  Chassis chassis;  ///< It does not change during a race.
  std::array<SimulationWheel, wheel_count> wheels;
  Fixed steering_input;  ///< The driver's own steering, after the keys' ramp and before any aid.
  Fixed steering;
  Angle wheel_angle;
  Fixed throttle, brake, handbrake, clutch;
  Fixed engine_load, rpm, revs, boost;
  Gearbox gearbox;
  Fixed steering_torque_n_m;
  std::int32_t steps_in_air = 0;
  bool tumbling = false;

  static auto fields(auto& self) {
    return std::tie(self.chassis, self.wheels, self.steering_input, self.steering, self.wheel_angle,
                    self.throttle, self.brake, self.handbrake, self.clutch, self.engine_load,
                    self.rpm, self.revs, self.boost, self.gearbox, self.steering_torque_n_m,
                    self.steps_in_air, self.tumbling);
  }
};

[[nodiscard]] const HandlingModel& model_of(const content::SimulationSpec& spec);
[[nodiscard]] const HandlingModel& model_of(const SimulationState& state);

}  // namespace hairpin::sim
