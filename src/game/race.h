#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <vector>

#include "drivers/driver.h"
#include "game/race_flow.h"
#include "game/step_clock.h"
#include "view/race_view.h"

namespace hairpin {

/// A race in progress: its simulation, its drivers, its clock and each car's phase. A window and a
/// headless run both go through this, so they cannot differ.
class Race {
 public:
  /// Makes the driver of car number `car`, anew for each start.
  using Hire = std::function<std::unique_ptr<Driver>(const Stage&, const RaceSetup&, int car)>;

  /// Borrows the stage. The race waits in `Phase::loading` until it is given `start`.
  Race(const Stage& stage, RaceSetup setup, Hire hire);
  Race(const Race&) = delete;

  /// Puts the cars on the line, for the first time or again.
  void start();
  void step();

  /// One frame: runs the steps that `elapsed` makes due, and stops early if `after_step` says
  /// false.
  void advance(std::chrono::nanoseconds elapsed, const std::function<bool()>& after_step);

  /// No time passes in a pause, and none is owed after it.
  bool paused = false;

  [[nodiscard]] const Stage& stage() const { return stage_; }
  [[nodiscard]] const RaceSetup& setup() const { return setup_; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] Phase phase(int car) const { return flows_[car].phase(); }
  /// At the last step, with its events.
  [[nodiscard]] const RaceView& view() const { return view_; }
  /// Between the last two steps, where the clock is.
  [[nodiscard]] const RaceView& view_now();
  [[nodiscard]] float share() const { return stepping_freely_ ? 1 : clock_.share(); }

 private:
  void line_up();

  const Stage& stage_;
  RaceSetup setup_;
  Hire hire_;
  State state_;
  std::vector<std::unique_ptr<Driver>> drivers_;
  std::vector<RaceFlow> flows_;
  StepClock clock_;
  bool stepping_freely_ = true;  ///< No clock drives it, so the last step is the present.
  RaceView last_view_, view_, view_now_;
};

}  // namespace hairpin
