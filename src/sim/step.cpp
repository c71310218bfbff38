#include "sim/step.h"

#include <array>
#include <cassert>
#include <cstddef>

#include "core/serialise.h"
#include "sim/course/course.h"
#include "sim/course/progress.h"
#include "sim/course/recovery.h"
#include "sim/crash/car_contact.h"
#include "sim/crash/loose_body.h"
#include "sim/crash/stage_contact.h"
#include "sim/gadgets.h"
#include "sim/vehicle/ground_following.h"
#include "sim/vehicle/vehicle.h"

namespace hairpin {

State starting_state(const Stage& stage, const RaceSetup& race) {
  State state;
  for (const Entry& entry : race.entries) {
    const std::size_t index = state.cars.size();
    CarState& car = state.cars.push_back({.damage = entry.damage, .random{race.seed}});
    put_on_start(stage, race, index, car);
  }
  state.scenery.resize(race.shared_movables ? 1 : state.cars.size());
  return state;
}

void step(const Stage& stage, const RaceSetup& race, State& state,
          std::span<const Controls> controls, Events& events) {
  assert(controls.size() == state.cars.size());
  ++state.step;

  const int cars = static_cast<int>(state.cars.size());
  std::array<Body, max_cars> before;
  for (int i = 0; i < cars; ++i) before[i] = state.cars[i].body;
  const auto step_of = [&](int i) {
    return CarStep{stage, race, race.entries[i], state, state.cars[i], i, before[i], events};
  };

  for (int i = 0; i < cars; ++i) {
    const CarStep car_step = step_of(i);
    if (state.step == 0) car_step.report(Event::Kind::go);
    const CarState& car = state.cars[i];
    const Controls given = run_gadgets(
        car_step, car.progress.finished ? stopping_controls(stage.route, car) : controls[i]);
    if (car.crash.loose) {
      freewheel(car_step, given);
    } else {
      drive(car_step, given);
    }
    if (car.crash.loose) tumble(car_step);
  }
  // Cars meet each other first, so that the stage has the last word on where they end up.
  for (int i = 0; race.contact && i < cars; ++i) {
    for (int other = i + 1; other < cars; ++other) {
      if (collide_cars(step_of(i), step_of(other)) && race.pursuit)
        judge_catch(step_of(i), step_of(other));
    }
  }
  for (int i = 0; i < cars; ++i) {
    const CarStep car_step = step_of(i);
    collide_with_stage(car_step);
    ride_ridge(car_step);
    count_progress(car_step);
    recover_if_lost(car_step, controls[i].recover);
  }
}

std::uint64_t state_hash(const State& state) {
  // The scenery's count is left out, because the hashes in stored replays do not cover it.
  const auto& [step_number, cars, scenery] = state;
  Hasher hasher;
  serialise(step_number, hasher);
  serialise(cars, hasher);
  for (const SceneryState& knocked : scenery) serialise(knocked, hasher);
  return hasher.value();
}

}  // namespace hairpin
