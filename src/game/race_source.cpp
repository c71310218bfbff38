#include "game/race_source.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/math/floats.h"
#include "game/pose.h"

namespace hairpin::game {

RaceSource::RaceSource(const content::Stage& stage, sim::RaceSetup setup)
    : stage_(stage), setup_(std::move(setup)) {
  view_.conditions = setup_.conditions;
  view_.contact = setup_.contact;
  for (const sim::Entry& entry : setup_.entries) {
    const content::EngineRange engine = entry.spec.engine_range();
    view_.cars.push_back({.half_size_m = to_float(entry.spec.half_size_m),
                          .body_lift_m = setup_.cheats.has(content::Cheat::monster_wheels)
                                             ? to_float(content::monster_lift_m)
                                             : 0,
                          .shiny = setup_.cheats.has(content::Cheat::shiny_cars),
                          .tyre = entry.setup.tyre,
                          .top_gear = engine.top_gear,
                          .idle_rpm = view::limiter_rpm * to_float(engine.idle_revs),
                          .max_rpm = view::limiter_rpm * to_float(engine.max_revs)});
  }
}

void RaceSource::advance(std::chrono::nanoseconds elapsed,
                         const std::function<bool()>& after_step) {
  if (paused) return;
  stepping_freely_ = false;
  for (int due = clock_.tick(elapsed); due > 0; --due) {
    step();
    if (!after_step()) return;
  }
}

const view::RaceView& RaceSource::view_now() {
  view::interpolate(last_view_, view_, fraction(), view_now_);
  return view_now_;
}

int RaceSource::place_of(std::size_t car) const {
  // The lanes of a pursuit start at different places, whereas the cars of a grid share one line.
  const auto sort_key = [this](const view::CarView& seen) {
    // A car that has been caught is given a finish time in the future.
    if (seen.finished && seen.split_steps.back() <= view_.step + seen.penalty_steps)
      return std::pair(0, static_cast<float>(seen.split_steps.back()));
    return std::pair(seen.has_retired() ? 2 : 1, -(setup_.pursuit ? seen.progress : seen.at_m));
  };
  return 1 + static_cast<int>(std::ranges::count_if(view_.cars, [&](const view::CarView& other) {
           return sort_key(other) < sort_key(view_.cars[car]);
         }));
}

view::RaceView& RaceSource::next_view(int step) {
  last_view_ = view_;
  view_.step = step;
  view_.time_s = content::seconds_of(step);
  view_.events.clear();
  return view_;
}

void RaceSource::show(const sim::State& state) {
  for (std::size_t index = 0; index < view_.cars.size(); ++index) {
    const sim::CarState& car = state.cars[index];
    view::CarView& seen = view_.cars[index];
    show_pose(stage_.ground, pose_of(stage_.route, setup_, car), seen);
    seen.damage = car.damage;
    seen.split_steps = car.progress.split_steps;
    seen.finished = car.progress.finished;
    seen.penalty_steps = car.progress.penalty_steps;
    seen.last_penalty_step = car.progress.last_penalty_step;
    seen.retired = car.progress.retired;
    seen.end_step = car.progress.end_step;
  }
}

}  // namespace hairpin::game
