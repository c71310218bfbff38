#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ai/driver.h"
#include "game/race_flow.h"
#include "game/race_source.h"
#include "game/replay/recorder.h"

namespace hairpin::game {

/// A race in progress: its simulation, its drivers and each car's phase. A window and a headless
/// run both go through this, so they cannot differ.
class Race : public RaceSource {
 public:
  /// Makes the driver of car number `car`, anew for each start.
  using DriverFactory = std::function<std::unique_ptr<ai::Driver>(const content::Stage&,
                                                                  const sim::RaceSetup&, int car)>;

  /// Borrows the stage. The race waits in `Phase::loading` until it is given `start`.
  Race(const content::Stage& stage, sim::RaceSetup setup, DriverFactory make_driver);

  /// Puts the cars on the line, for the first time or again.
  void start();
  void step() override;
  /// Runs `steps` at once, with the drivers' controls as `overrule` changes them. The view's events
  /// are then those that knocked scenery over, as after a seek in a replay.
  void fast_forward(
      std::size_t steps,
      const std::function<void(std::size_t step, std::span<sim::Controls>)>& overrule);

  /// Whether to record, from the next start.
  bool records = false;
  /// One car of it is shown beside the race.
  std::shared_ptr<const Replay> ghost;
  std::size_t ghost_car = 0;

  [[nodiscard]] const sim::State& state() const { return state_; }
  [[nodiscard]] Phase phase(int car) const { return flows_[car].phase(); }
  /// Of the run so far, if it `records`.
  [[nodiscard]] const Replay& replay() const { return recorder_->replay(); }

 private:
  void line_up();
  [[nodiscard]] BoundedList<sim::Controls, sim::max_cars> ask_drivers();
  void step_with(std::span<const sim::Controls> controls);
  void show_ghost(view::RaceView& view) const;

  DriverFactory make_driver_;
  sim::State state_;
  std::vector<std::unique_ptr<ai::Driver>> drivers_;
  std::vector<RaceFlow> flows_;
  std::optional<Recorder> recorder_;
};

}  // namespace hairpin::game
