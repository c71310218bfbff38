#include "game/replay/playback.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "sim/step.h"

namespace hairpin::game {
namespace {

constexpr int keyframe_steps = 10 * content::steps_per_second;

}  // namespace

Playback::Playback(const content::Stage& stage, const sim::RaceSetup& setup,
                   std::shared_ptr<const Replay> replay, bool is_verified)
    : RaceSource(stage, setup),
      replay_(std::move(replay)),
      simulated_(is_verified),
      same_scenery_(is_verified || stage.drive_hash() == replay_->drive_hash),
      keyframes_{sim::starting_state(stage, setup)} {
  seek(-sim::countdown_steps);
}

void Playback::step() {
  if (at_end()) {
    paused = true;
    hold();
    return;
  }
  view::RaceView& seen = next_view(view().step + 1);
  if (simulated_) {
    simulate(seen.events);
  } else {
    add_events(seen.step, seen);
  }
  show_cars(seen);
}

void Playback::seek(int step) {
  view::RaceView& seen = next_view(std::clamp(step, -sim::countdown_steps, replay_->last_step()));
  if (simulated_) {
    const std::size_t nearest = (seen.step + sim::countdown_steps) / keyframe_steps;
    state_ = keyframes_[std::min(nearest, keyframes_.size() - 1)];
    for (content::Events unseen; state_.step < seen.step; unseen.clear()) simulate(unseen);
  }
  add_events(-sim::countdown_steps, seen);
  std::erase_if(seen.events, [](const content::Event& event) {
    return event.kind != content::Event::Kind::knock_over;
  });
  show_cars(seen);
  cut();
}

sim::Controls Playback::controls(int car) const {
  return view().step == -sim::countdown_steps ? sim::Controls()
                                              : replay_->controls_after(view().step - 1)[car];
}

void Playback::simulate(content::Events& events) {
  sim::step(stage(), setup(), state_, replay_->controls_after(state_.step), events);
  if (state_.step + sim::countdown_steps == static_cast<int>(keyframes_.size()) * keyframe_steps)
    keyframes_.push_back(state_);
}

void Playback::show_cars(view::RaceView& view) {
  if (simulated_) {
    show(state_);
    return;
  }
  for (std::size_t car = 0; car < view.cars.size(); ++car)
    replay_->runs[car].show(stage().ground, view.step, view.cars[car]);
}

void Playback::add_events(int first_step, view::RaceView& view) const {
  for (auto event =
           std::ranges::lower_bound(replay_->events, first_step, {}, &content::Event::step);
       event != replay_->events.end() && event->step <= view.step; ++event) {
    // If the scenery has changed, the event's index would refer to another object.
    if (same_scenery_ || event->kind != content::Event::Kind::knock_over)
      view.events.push_back(*event);
  }
}

}  // namespace hairpin::game
