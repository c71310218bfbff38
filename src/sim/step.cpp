#include "sim/step.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <functional>

#include "core/io/serialise.h"
#include "sim/cheat_weapons.h"
#include "sim/collision/collision.h"
#include "sim/race/progress.h"
#include "sim/race/recovery.h"
#include "sim/race/start_and_finish.h"
#include "sim/vehicle/handling_model.h"

namespace hairpin::sim {

State starting_state(const content::Stage& stage, const RaceSetup& race) {
  State state{.step = -race.countdown_steps(), .time_step = race.time_step()};
  for (const Entry& entry : race.entries) {
    const std::size_t index = state.cars.size();
    CarState& car = state.cars.push_back({.damage = entry.damage, .random{race.seed}});
    place_on_grid(stage, race, index, car);
  }
  state.scenery.resize(state.cars.size());
  return state;
}

void step(const content::Stage& stage, const RaceSetup& race, State& state,
          std::span<const Controls> controls, content::Events& events) {
  assert(controls.size() == state.cars.size());
  ++state.step;
  const auto first_event = std::ssize(events);

  const int cars = static_cast<int>(state.cars.size());
  std::array<Body, max_cars> before;
  for (int i = 0; i < cars; ++i) before[i] = state.cars[i].body;
  const auto step_of = [&](int i) {
    return CarStep{stage, race, race.entries[i], state, state.cars[i], i, before[i], events};
  };

  for (int i = 0; i < cars; ++i) {
    const CarStep car_step = step_of(i);
    if (state.step == 0) car_step.report(content::Event::Kind::go);
    const CarState& car = state.cars[i];
    const Controls applied = run_cheat_weapons(
        car_step, is_driven(car) ? controls[i] : stopping_controls(stage.route, car));
    handling_model(car).advance(car_step, applied);
  }
  // Cars collide with each other first, so that they cannot push each other through a wall.
  for (int i = 0; race.contact && i < cars; ++i) {
    for (int other = i + 1; other < cars; ++other) {
      if (collide_cars(step_of(i), step_of(other)) && race.pursuit)
        apply_pursuit_rule(step_of(i), step_of(other));
    }
  }
  for (int i = 0; i < cars; ++i) {
    const CarStep car_step = step_of(i);
    collide_with_stage(car_step);
    handling_model(car_step.car).after_collisions(car_step);
    update_progress(car_step);
    if (controls[i].retire && state.step > 0) retire(car_step, content::Retirement::given_up);
    update_recovery(car_step, controls[i].recover);
  }
  // A shorter step must not multiply the sparks and the dust, or the size of a replay.
  if (state.time_cs() % content::TimeStep::longest_cs != 0)
    events.erase(std::remove_if(events.begin() + first_event, events.end(),
                                std::mem_fn(&content::Event::is_continuous)),
                 events.end());
}

std::uint64_t state_hash(const State& state) { return hash_of(state); }

}  // namespace hairpin::sim
