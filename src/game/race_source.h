#pragma once

#include <chrono>
#include <functional>

#include "content/stage/stage.h"
#include "game/step_clock.h"
#include "sim/state.h"
#include "view/race_view.h"

namespace hairpin::game {

/// Something to watch, a step at a time: a race as it is driven, or a replay of one.
class RaceSource {
 public:
  /// Borrows the stage.
  RaceSource(const content::Stage& stage, sim::RaceSetup setup);
  RaceSource(const RaceSource&) = delete;
  virtual ~RaceSource() = default;

  virtual void step() = 0;

  /// One frame: runs the steps that `elapsed` makes due, and stops early if `after_step` says
  /// false.
  void advance(std::chrono::nanoseconds elapsed, const std::function<bool()>& after_step);

  /// No time passes in a pause, and none is owed after it.
  bool paused = false;

  [[nodiscard]] const content::Stage& stage() const { return stage_; }
  [[nodiscard]] const sim::RaceSetup& setup() const { return setup_; }
  /// At the last step, with its events.
  [[nodiscard]] const view::RaceView& view() const { return view_; }
  /// Between the last two steps, where the clock is.
  [[nodiscard]] const view::RaceView& view_now();
  [[nodiscard]] float fraction() const { return stepping_freely_ ? 1 : clock_.fraction(); }
  /// From 1: by time among the cars that have finished, and then by how far each has driven.
  [[nodiscard]] int place_of(std::size_t car) const;

 protected:
  /// The view to fill in for `step`. It holds the cars of the step before, and no events.
  view::RaceView& next_view(int step);
  void show(const sim::State& state);
  /// The view has jumped, so nothing is to be drawn between it and the one before.
  void cut() { last_view_ = view_; }
  /// The last step is the present, until a clock drives it again.
  void hold() { stepping_freely_ = true; }

 private:
  const content::Stage& stage_;
  sim::RaceSetup setup_;
  StepClock clock_;
  bool stepping_freely_ = true;
  view::RaceView last_view_, view_, view_now_;
};

}  // namespace hairpin::game
