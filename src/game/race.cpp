#include "game/race.h"

#include <utility>

#include "game/viewing.h"
#include "sim/step.h"

namespace hairpin {

Race::Race(const Stage& stage, RaceSetup setup, Hire hire)
    : stage_(stage),
      setup_(std::move(setup)),
      hire_(std::move(hire)),
      flows_(setup_.entries.size()) {
  line_up();
}

void Race::line_up() {
  state_ = starting_state(stage_, setup_);
  view_ = {};
  update_view(stage_, setup_, state_, view_);
  last_view_ = view_;
}

void Race::start() {
  line_up();
  paused = false;
  drivers_.clear();
  for (RaceFlow& flow : flows_) {
    flow.cue(flow.phase() == Phase::loading ? Cue::loaded : Cue::restart);
    drivers_.push_back(hire_(stage_, setup_, static_cast<int>(drivers_.size())));
  }
}

void Race::step() {
  BoundedList<Controls, max_cars> controls;
  for (const auto& driver : drivers_) controls.push_back(driver->drive(state_));
  last_view_ = view_;
  view_.events.clear();
  hairpin::step(stage_, setup_, state_, controls, view_.events);
  update_view(stage_, setup_, state_, view_);

  for (RaceFlow& flow : flows_) flow.step();
  for (const Event& event : view_.events) {
    if (event.kind == Event::Kind::go) flows_[event.car].cue(Cue::go);
    if (event.kind == Event::Kind::finish) flows_[event.car].cue(Cue::finished);
  }
}

void Race::advance(std::chrono::nanoseconds elapsed, const std::function<bool()>& after_step) {
  if (paused || phase(0) == Phase::loading) return;
  stepping_freely_ = false;
  for (int due = clock_.tick(elapsed); due > 0; --due) {
    step();
    if (!after_step()) return;
  }
}

const RaceView& Race::view_now() {
  between(last_view_, view_, share(), view_now_);
  return view_now_;
}

}  // namespace hairpin
