#include "support/test_drive.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <variant>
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

/// Returns the energy of a simulation car's height, body, wheels and flywheel, for each kilogram.
double energy_j_per_kg(const content::CarSpec& spec, const sim::CarState& car) {
  const auto& vehicle = std::get<sim::SimulationState>(car.vehicle);
  const auto twice_kinetic = [](Fixed inertia, Fixed speed) {
    return to_double(inertia) * to_double(speed) * to_double(speed);
  };
  const Axes axes = car.body.orientation.axes();
  const Vec3 arm = axes.to_world(vehicle.chassis.centre_of_mass_m);
  const Vec3 spin = axes.to_local(car.body.spin);
  const Vec3 gyration_m2 = sim::gyration_of(spec);
  double sum = twice_kinetic(1_fx, length(car.body.velocity_at(arm))) +
               twice_kinetic(gyration_m2.x, spin.x) + twice_kinetic(gyration_m2.y, spin.y) +
               twice_kinetic(gyration_m2.z, spin.z);
  for (const sim::SimulationWheel& wheel : vehicle.wheels)
    sum +=
        twice_kinetic(vehicle.chassis.wheel_mass_t / vehicle.chassis.mass_t, wheel.speed_m_per_s);
  const content::EngineSpec& engine = std::get<content::SimulationSpec>(spec.handling).engine;
  sum += twice_kinetic(engine.inertia_kg_m2, vehicle.rpm / 9.549_fx) / to_double(spec.mass_kg);
  return sum / 2 + 9.81 * to_double(car.body.position.y + arm.y);
}

/// Checks that a simulation car gains no more energy than its engine can give.
struct EnergyBudget {
  /// The springs and tyres, whose energy is not counted, may store this much and give it back.
  static constexpr double stored_j_per_kg = 15;

  std::optional<double> last_j_per_kg;
  double unexplained_j_per_kg = 0;

  [[nodiscard]] bool holds(const sim::RaceSetup& race, const sim::State& state, int index) {
    const sim::CarState& car = state.cars[index];
    const content::CarSpec& spec = race.entries[index].spec;
    const auto* simulation = std::get_if<content::SimulationSpec>(&spec.handling);
    const auto near = [&](const sim::CarState& other) {
      return distance(other.body.position, car.body.position) < 6_fx;
    };
    // A recovery moves the car, and another car can push it.
    if (simulation == nullptr || car.recovery.phase != sim::Recovery::Phase::none ||
        std::ranges::count_if(state.cars, near) > 1) {
      *this = {};
      return true;
    }
    const double idling = 0.03;
    const double engine_j_per_kg = to_double(simulation->engine.peak_power_kw()) * 1000 *
                                   (sim::vehicle_output(car).engine_load > 0_fx ? 1 : idling) /
                                   to_double(spec.mass_kg) / state.time_step.per_second();
    const double now_j_per_kg = energy_j_per_kg(spec, car);
    const double gain_j_per_kg = now_j_per_kg - last_j_per_kg.value_or(now_j_per_kg);
    unexplained_j_per_kg = std::max(unexplained_j_per_kg + gain_j_per_kg - engine_j_per_kg, 0.0);
    last_j_per_kg = now_j_per_kg;
    return unexplained_j_per_kg < stored_j_per_kg;
  }
};

/// Alternates between the autopilot, which gains speed and distance, and random controls.
struct RandomDriver {
  std::unique_ptr<ai::Driver> autopilot;
  std::optional<sim::Controls> random_input;
  int steps_left = 0;
  int steps_helpless = 0;
  Vec3 last_place;
  int steps_in_place = 0;
  EnergyBudget energy;

  sim::Controls drive(const sim::State& state, Random& random) {
    if (--steps_left <= 0) {
      random_input = random.chance(0.75_fx) ? std::optional(random_controls(random)) : std::nullopt;
      steps_left = state.time_step.steps_in(random_input ? random.between(20, 200)
                                                         : random.between(200, 1200));
    }
    const sim::Controls sensible = autopilot->drive(state);
    return random_input.value_or(sensible);
  }

  const char* fault(const content::Stage& stage, const sim::RaceSetup& race,
                    const sim::State& state, int index) {
    const sim::CarState& car = state.cars[index];
    const int max_helpless_steps = 20 * state.time_step.per_second();
    const int max_steps_in_place = 120 * state.time_step.per_second();
    if (!energy.holds(race, state, index)) return "gains energy";
    const auto ground = stage.ground.under(car.body.position, 0_fx);
    if (ground && car.body.position.y < ground->height_m &&
        car.recovery.phase != sim::Recovery::Phase::fading_out)
      return "is under the ground";
    if (length(car.body.velocity) > 110_fx) return "is impossibly fast";
    steps_helpless = sim::vehicle_output(car).tumbling ? steps_helpless + 1 : 0;
    if (steps_helpless > max_helpless_steps) return "never comes back to its driver";
    if (distance(car.body.position, last_place) > 3_fx || !car.progress.is_running()) {
      last_place = car.body.position;
      steps_in_place = 0;
    }
    return ++steps_in_place > max_steps_in_place ? "is stuck for good" : nullptr;
  }
};

}  // namespace

std::string soak(const content::Stage& stage, std::uint64_t seed, int car_minutes,
                 content::Handling handling) {
  Random random{seed};
  const std::vector<std::string> classes = content::car_class_names();
  sim::RaceSetup race{.laps = stage.route.loop ? 5 : 1, .seed = seed};
  while (sim::why_route_is_unsuitable(stage.route, race.entries.size() + 1, 1).empty())
    race.entries.push_back({content::car_class(random.pick(classes)), {.tyre = stage.tyre}});
  if (handling == content::Handling::simulation) {
    race = in_simulation(race, random.chance(0.5_fx) ? content::all_aids : content::Aids{});
    race.terminal_damage = false;
  }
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
      if (const char* fault = drivers[car].fault(stage, race, state, static_cast<int>(car))) {
        return fmt::format("{}, seed {}, step {}: car {} {} at {} m", stage.id, seed, state.step,
                           car, fault, state.cars[car].progress.at_m.round());
      }
    }
  }
  return {};
}

}  // namespace hairpin
