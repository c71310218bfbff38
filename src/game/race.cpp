#include "game/race.h"

#include <utility>

#include "core/floats.h"
#include "sim/step.h"

namespace hairpin {

Race::Race(const Stage& stage, RaceSetup setup, Hire hire)
    : Feed(stage, std::move(setup)), hire_(std::move(hire)), flows_(view().cars.size()) {
  line_up();
}

void Race::line_up() {
  state_ = starting_state(stage(), setup());
  show_ghost(next_view(state_.step));
  show(state_);
  cut();
}

void Race::start() {
  line_up();
  paused = false;
  if (records) recorder_.emplace(stage(), setup(), state_);
  drivers_.clear();
  for (RaceFlow& flow : flows_) {
    flow.cue(flow.phase() == Phase::loading ? Cue::loaded : Cue::restart);
    drivers_.push_back(hire_(stage(), setup(), static_cast<int>(drivers_.size())));
  }
}

void Race::step() {
  if (phase(0) == Phase::loading) return;
  BoundedList<Controls, max_cars> controls;
  for (const auto& driver : drivers_) controls.push_back(driver->drive(state_));
  RaceView& seen = next_view(state_.step + 1);
  hairpin::step(stage(), setup(), state_, controls, seen.events);
  show(state_);
  show_ghost(seen);
  if (recorder_) recorder_->follow(controls, state_, seen.events);

  for (RaceFlow& flow : flows_) flow.step();
  for (const Event& event : seen.events) {
    if (event.kind == Event::Kind::go) flows_[event.car].cue(Cue::go);
    if (event.kind == Event::Kind::finish) flows_[event.car].cue(Cue::finished);
  }
}

void Race::show_ghost(RaceView& view) const {
  if (!ghost || view.step > ghost->last_step()) {
    view.ghost.reset();
    return;
  }
  if (!view.ghost) view.ghost.emplace();
  view.ghost->half_size_m = to_float(ghost->setup.entries[ghost_car].spec.half_size_m);
  ghost->runs[ghost_car].show(stage().ground, view.step, *view.ghost);
}

}  // namespace hairpin
