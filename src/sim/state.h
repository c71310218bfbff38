#pragma once

#include <cstdint>
#include <tuple>
#include <variant>

#include "content/car/damage.h"
#include "core/bounded_list.h"
#include "core/math/random.h"
#include "sim/body.h"
#include "sim/cheat_weapons.h"
#include "sim/collision/collision.h"
#include "sim/damage/damage_model.h"
#include "sim/race/progress.h"
#include "sim/race/recovery.h"
#include "sim/race_setup.h"
#include "sim/vehicle/classic/classic_state.h"
#include "sim/vehicle/simulation/simulation_state.h"

namespace hairpin::sim {

/// The state that only one handling model uses. Its alternatives match those of `HandlingSpec`.
/// Code outside the model reads it through `vehicle_output`.
using VehicleState = std::variant<ClassicState, SimulationState>;

struct CarState {
  Body body;
  VehicleState vehicle;
  ImpactHistory impacts;
  content::Damage damage;
  Progress progress;
  Recovery recovery;
  Fireball fireball;
  Random random;  ///< Each car has its own stream, so other cars do not change its run.

  static auto fields(auto& self) {
    return std::tie(self.body, self.vehicle, self.impacts, self.damage, self.progress,
                    self.recovery, self.fireball, self.random);
  }
};

/// Returns true while the car answers to its driver. Otherwise it brakes to a stop by itself.
[[nodiscard]] inline bool is_driven(const CarState& car) {
  return car.progress.is_running() && car.recovery.phase != Recovery::Phase::fading_out;
}

/// Everything that a step changes. It is a plain value that can be copied and hashed. Replays store
/// its hash, which covers the fields in their listed order.
struct State {
  /// The steps since the start signal, negative in the countdown.
  std::int32_t step = 0;
  content::TimeStep time_step;
  BoundedList<CarState, max_cars> cars;
  BoundedList<SceneryState, max_cars> scenery;  ///< There is one for each car.

  /// Returns the time since the start signal, negative in the countdown.
  [[nodiscard]] int time_cs() const { return step * time_step.cs; }
  /// Returns the steps that have been run, including the countdown's.
  [[nodiscard]] std::size_t steps_run() const {
    return time_step.steps_in(time_cs() + countdown_cs);
  }

  static auto fields(auto& self) {
    return std::tie(self.step, self.time_step, self.cars, self.scenery);
  }
};

static_assert(sizeof(State) < 64 * 1024);

}  // namespace hairpin::sim
