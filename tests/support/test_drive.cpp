#include "support/test_drive.h"

#include <fmt/format.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "sim/race/start_and_finish.h"
#include "sim/step.h"
#include "sim/vehicle/handling_model.h"

namespace hairpin {
namespace {

sim::Controls random_controls(Random& random) {
  const bool key = random.chance(0.5_fx);
  return {.steer = sim::coarse_steer(random.chance(0.3_fx) ? 0_fx : random.between(-1_fx, 1_fx)),
          .throttle = static_cast<std::uint8_t>(random.chance(0.8_fx) ? sim::Controls::full : 0),
          .brake = static_cast<std::uint8_t>(
              random.chance(0.12_fx) ? random.below(sim::Controls::full + 1) : 0),
          .handbrake = sim::Controls::full_if(random.chance(0.08_fx)),
          .shift = static_cast<std::int8_t>(random.chance(0.03_fx) ? random.between(-1, 1) : 0),
          .recover = random.chance(0.01_fx),
          .steer_is_key = key,
          .throttle_is_key = key,
          .brake_is_key = key};
}

/// Alternates between the autopilot, which gains speed and distance, and random controls.
struct RandomDriver {
  std::unique_ptr<ai::Driver> autopilot;
  std::optional<sim::Controls> random_input;
  int steps_left = 0;
  int steps_helpless = 0;
  Vec3 last_place;
  int steps_in_place = 0;

  sim::Controls drive(const sim::State& state, Random& random) {
    if (--steps_left <= 0) {
      random_input = random.chance(0.75_fx) ? std::optional(random_controls(random)) : std::nullopt;
      steps_left = random_input ? random.between(5, 50) : random.between(50, 300);
    }
    const sim::Controls sensible = autopilot->drive(state);
    return random_input.value_or(sensible);
  }

  const char* fault(const content::Stage& stage, const sim::CarState& car) {
    constexpr int max_helpless_steps = 20 * content::classic_steps_per_second;
    constexpr int max_steps_in_place = 120 * content::classic_steps_per_second;
    const auto ground = stage.ground.under(car.body.position, 0_fx);
    if (ground && car.body.position.y < ground->height_m &&
        car.recovery.phase != sim::Recovery::Phase::fading_out)
      return "is under the ground";
    if (length(car.body.velocity) > 110_fx) return "is impossibly fast";
    steps_helpless = sim::vehicle_output(car).tumbling ? steps_helpless + 1 : 0;
    if (steps_helpless > max_helpless_steps) return "never comes back to its driver";
    if (distance(car.body.position, last_place) > 3_fx || car.progress.finished) {
      last_place = car.body.position;
      steps_in_place = 0;
    }
    return ++steps_in_place > max_steps_in_place ? "is stuck for good" : nullptr;
  }
};

}  // namespace

std::string soak(const content::Stage& stage, std::uint64_t seed, int car_minutes) {
  Random random{seed};
  const std::vector<std::string> classes = content::car_class_names();
  sim::RaceSetup race{.laps = stage.route.loop ? 5 : 1, .seed = seed};
  while (sim::why_route_is_unsuitable(stage.route, race.entries.size() + 1, 1).empty())
    race.entries.push_back({content::car_class(random.pick(classes)), {.tyre = stage.tyre}});
  sim::State state = sim::starting_state(stage, race);
  std::vector<RandomDriver> drivers;
  while (drivers.size() < state.cars.size())
    drivers.push_back({ai::make_autopilot(stage, race, static_cast<int>(drivers.size()))});

  std::vector<sim::Controls> controls(drivers.size());
  content::Events events;
  while (state.time_cs() * std::ssize(drivers) < car_minutes * 60 * content::cs_per_s) {
    for (std::size_t car = 0; car < drivers.size(); ++car)
      controls[car] = drivers[car].drive(state, random);
    events.clear();
    sim::step(stage, race, state, controls, events);
    for (std::size_t car = 0; car < drivers.size(); ++car) {
      if (const char* fault = drivers[car].fault(stage, state.cars[car])) {
        return fmt::format("{}, seed {}, step {}: car {} {} at {} m", stage.id, seed, state.step,
                           car, fault, state.cars[car].progress.at_m.round());
      }
    }
  }
  return {};
}

}  // namespace hairpin
