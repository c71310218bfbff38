#include <algorithm>
#include <iterator>

#include "game/race.h"

// This file has the members of `Race` that take it back in time.

namespace hairpin::game {

void Race::allow_rewind(bool allowed) {
  if (!allowed) {
    history_.reset();
  } else if (!history_) {
    history_.emplace();
  }
}

bool Race::can_rewind() const {
  return history_ && !history_->empty() && history_->earliest_cs() < state_.time_cs() &&
         state_.time_cs() <= Replay::max_cs;
}

void Race::step_back() {
  constexpr int speed = 2;
  if (!can_rewind()) {
    cut();
    return;
  }
  const int time_cs =
      std::max(state_.time_cs() - speed * state_.time_step.cs, history_->earliest_cs());
  const RewindHistory::Snapshot& snapshot = history_->truncate(time_cs);
  state_ = snapshot.state;
  flows_ = snapshot.flows;
  recorder_->rewind_to(snapshot.recorded, state_);
  giving_up_.reset();
  content::Events unseen;
  for (const RewindHistory::StepControls& controls : snapshot.later_controls) {
    unseen.clear();
    simulate(controls, unseen);
  }

  view::RaceView& seen = next_view(time_cs);
  show(state_);
  // Showing the cars has rolled their wheels on by one step. They must roll back instead.
  for (view::CarView& car : seen.cars) {
    for (view::WheelView& wheel : car.wheels) {
      wheel.turned_rad -=
          (1 + speed) * wheel.speed_m_per_s * seen.time_step.seconds() / view::wheel_radius_m;
      wheel.speed_m_per_s *= -speed;
    }
  }
  // As after a seek in a replay, the events say which props are down.
  std::ranges::copy_if(
      replay().events, std::back_inserter(seen.events),
      [](const content::Event& event) { return event.kind == content::Event::Kind::knock_over; });
}

}  // namespace hairpin::game
