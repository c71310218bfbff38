#include "game/race.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "sim/step.h"

namespace hairpin::game {

Race::Race(const content::Stage& stage, sim::RaceSetup setup, DriverFactory make_driver)
    : RaceSource(stage, std::move(setup)),
      make_driver_(std::move(make_driver)),
      flows_(view().cars.size()) {
  line_up();
}

void Race::line_up() {
  state_ = sim::starting_state(stage(), setup());
  next_view(state_.time_cs());
  show(state_);
  cut();
}

void Race::start() {
  line_up();
  paused = false;
  if (is_recording) recorder_.emplace(stage(), setup(), state_);
  if (history_) history_->clear();
  rewinding = false;
  drivers_.clear();
  giving_up_.reset();
  for (RaceFlow& flow : flows_) {
    flow.trigger(flow.phase() == Phase::loading ? PhaseEvent::loaded : PhaseEvent::restart);
    drivers_.push_back(make_driver_(stage(), setup(), static_cast<int>(drivers_.size())));
  }
}

void Race::step() {
  if (rewinding) {
    step_back();
  } else if (phase(0) != Phase::loading) {
    step_with(ask_drivers());
  }
}

void Race::fast_forward(
    std::size_t steps,
    const std::function<void(std::size_t step, std::span<sim::Controls>)>& overrule) {
  content::Events knocked_over;
  for (std::size_t step = 0; step < steps; ++step) {
    BoundedList<sim::Controls, sim::max_cars> controls = ask_drivers();
    overrule(step, controls);
    step_with(controls);
    std::ranges::copy_if(
        view().events, std::back_inserter(knocked_over),
        [](const content::Event& event) { return event.kind == content::Event::Kind::knock_over; });
  }
  next_view(state_.time_cs()).events = std::move(knocked_over);
  cut();
}

BoundedList<sim::Controls, sim::max_cars> Race::ask_drivers() {
  BoundedList<sim::Controls, sim::max_cars> controls;
  for (const auto& driver : drivers_) controls.push_back(driver->drive(state_));
  for (std::size_t car = 0; car < controls.size(); ++car)
    controls[car].retire = controls[car].retire || giving_up_[car];
  return controls;
}

void Race::step_with(std::span<const sim::Controls> controls) {
  view::RaceView& seen = next_view(state_.time_cs() + state_.time_step.cs);
  simulate(controls, seen.events);
  show(state_);
  if (history_) history_->follow(controls, state_, flows_, *recorder_);
}

void Race::simulate(std::span<const sim::Controls> controls, content::Events& events) {
  sim::step(stage(), setup(), state_, controls, events);
  if (recorder_) recorder_->follow(controls, state_, events);

  for (RaceFlow& flow : flows_) flow.step(state_.time_step.cs);
  for (const content::Event& event : events) {
    if (event.kind == content::Event::Kind::go) flows_[event.car].trigger(PhaseEvent::go);
    if (event.kind == content::Event::Kind::finish || event.kind == content::Event::Kind::retired)
      flows_[event.car].trigger(PhaseEvent::run_ended);
  }
}

}  // namespace hairpin::game
