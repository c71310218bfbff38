#include "support/test_rig.h"

#include <utility>
#include <vector>

#include "sim/race/progress.h"
#include "sim/step.h"
#include "sim/vehicle/handling_model.h"

namespace hairpin {

sim::RaceSetup race_on(const content::Stage& stage, std::string_view car_class_name, int cars) {
  return {.entries = std::vector(
              cars, sim::Entry{content::car_class(car_class_name), {.tyre = stage.tyre}})};
}

sim::RaceSetup in_simulation(sim::RaceSetup race, content::Aids aids) {
  for (sim::Entry& entry : race.entries) {
    entry.spec = content::simulation_version(entry.spec);
    entry.setup.aids = aids;
  }
  return race;
}

TestRig::TestRig(const content::Stage& on, sim::RaceSetup setup)
    : stage(on), race(std::move(setup)), state(sim::starting_state(stage, race)) {
  hold({}, race.countdown_steps());
}

double TestRig::slip_deg() const {
  return to_double((nose() - heading_of(flat(state.cars[0].body.velocity))).degrees());
}

void TestRig::hold(sim::Controls controls, int steps) {
  const std::vector all(state.cars.size(), controls);
  for (; steps > 0; --steps) {
    const Angle before = nose();
    sim::step(stage, race, state, all, events);
    yaw_deg_per_s = to_double((nose() - before).degrees()) * state.time_step.per_second();
    turned_deg += yaw_deg_per_s / state.time_step.per_second();
  }
}

bool TestRig::hold_until(sim::Controls controls, const std::function<bool()>& done, int max_s) {
  for (int left = max_s * state.time_step.per_second(); left > 0 && !done(); --left) hold(controls);
  return done();
}

void TestRig::launch(Vec2 position, Angle heading, Vec2 velocity, int index) {
  if (state.step < 1) hold({});
  sim::CarState& placed = state.cars[index];
  const content::RoutePosition place = stage.route.locate(position, 0_fx, stage.route.length_m);
  sim::handling_model(placed).place(stage.ground, race.entries[index],
                                    at_height(position, stage.route.sample(place.at_m).position.y),
                                    heading, placed);
  sim::set_progress(placed.progress, place.at_m);
  placed.body.velocity = at_height(velocity, 0_fx);
  const Fixed m_per_s = dot(velocity, direction_of(heading));
  std::visit(
      [&](auto& vehicle) {
        for (auto& wheel : vehicle.wheels) wheel.speed_m_per_s = m_per_s;
      },
      placed.vehicle);
  if (auto* classic = std::get_if<sim::ClassicState>(&placed.vehicle)) {
    classic->gear = content::ClassicSpec::top_gear;
    return;
  }
  auto& vehicle = std::get<sim::SimulationState>(placed.vehicle);
  const auto& spec = std::get<content::SimulationSpec>(race.entries[index].spec.handling);
  int& gear = vehicle.gearbox.gear;
  while (gear < spec.top_gear && m_per_s > spec.gears_m_per_s[gear - 1] * 0.95_fx) ++gear;
  vehicle.rpm =
      std::max(spec.engine.limiter_rpm * (m_per_s / spec.gears_m_per_s[gear - 1]), vehicle.rpm);
}

}  // namespace hairpin
