#include "game/replay/playback.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "sim/step.h"

namespace hairpin::game {
namespace {

constexpr int keyframe_cs = 10 * content::cs_per_s;

}  // namespace

Playback::Playback(const content::Stage& stage, const sim::RaceSetup& setup,
                   std::shared_ptr<const Replay> replay, bool is_verified)
    : RaceSource(stage, setup),
      replay_(std::move(replay)),
      simulated_(is_verified),
      same_scenery_(is_verified || stage.drive_hash() == replay_->drive_hash),
      keyframes_{sim::starting_state(stage, setup)} {
  seek(-sim::countdown_cs);
}

void Playback::step() {
  if (at_end()) {
    paused = true;
    hold();
    return;
  }
  view::RaceView& seen = next_view(view().time_cs + view().time_step.cs);
  if (simulated_) {
    simulate(seen.events);
  } else {
    add_events(seen.time_cs, seen);
  }
  show_cars(seen);
}

void Playback::seek(int time_cs) {
  time_cs -= time_cs % view().time_step.cs;
  view::RaceView& seen = next_view(std::clamp(time_cs, -sim::countdown_cs, replay_->end_cs()));
  if (simulated_) {
    const std::size_t nearest = (seen.time_cs + sim::countdown_cs) / keyframe_cs;
    state_ = keyframes_[std::min(nearest, keyframes_.size() - 1)];
    for (content::Events unseen; state_.time_cs() < seen.time_cs; unseen.clear()) simulate(unseen);
  }
  add_events(-sim::countdown_cs, seen);
  std::erase_if(seen.events, [](const content::Event& event) {
    return event.kind != content::Event::Kind::knock_over;
  });
  show_cars(seen);
  cut();
}

sim::Controls Playback::controls(int car) const {
  return view().time_cs == -sim::countdown_cs
             ? sim::Controls()
             : replay_->controls_after(view().time_cs - view().time_step.cs)[car];
}

void Playback::simulate(content::Events& events) {
  sim::step(stage(), setup(), state_, replay_->controls_after(state_.time_cs()), events);
  if (state_.time_cs() + sim::countdown_cs == static_cast<int>(keyframes_.size()) * keyframe_cs)
    keyframes_.push_back(state_);
}

void Playback::show_cars(view::RaceView& view) {
  if (simulated_) {
    show(state_);
    return;
  }
  for (std::size_t car = 0; car < view.cars.size(); ++car)
    replay_->runs[car].show(stage().ground, view.time_cs, view.time_step, view.cars[car]);
}

void Playback::add_events(int first_cs, view::RaceView& view) const {
  for (auto event =
           std::ranges::lower_bound(replay_->events, first_cs, {}, &content::Event::time_cs);
       event != replay_->events.end() && event->time_cs <= view.time_cs; ++event) {
    // If the scenery has changed, the event's index would refer to another object.
    if (same_scenery_ || event->kind != content::Event::Kind::knock_over)
      view.events.push_back(*event);
  }
}

}  // namespace hairpin::game
