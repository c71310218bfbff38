#pragma once

#include <cstdint>

#include "content/damage.h"
#include "core/random.h"
#include "sim/body.h"
#include "sim/course/course_state.h"
#include "sim/crash/crash_state.h"
#include "sim/race_setup.h"
#include "sim/vehicle/vehicle_state.h"

namespace hairpin {

struct CarState {
  Body body;
  VehicleState vehicle;
  CrashState crash;
  Damage damage;
  Progress progress;
  Recovery recovery;
  Fireball fireball;
  Random random;  ///< Its own, so that a car that meets no other drives as it would alone.

  static auto fields(auto& self) {
    return std::tie(self.body, self.vehicle, self.crash, self.damage, self.progress, self.recovery,
                    self.fireball, self.random);
  }
};

/// Everything that a step changes: a plain value to copy, compare and hash.
struct State {
  /// Steps since the go: negative in the countdown.
  std::int32_t step = -countdown_steps;
  BoundedList<CarState, max_cars> cars;
  /// One for each car, or one for all if the race has `shared_movables`.
  BoundedList<SceneryState, max_cars> scenery;

  static auto fields(auto& self) { return std::tie(self.step, self.cars, self.scenery); }
};

static_assert(sizeof(State) < 64 * 1024);

}  // namespace hairpin
