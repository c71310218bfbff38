#pragma once

#include <bitset>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ai/driver.h"
#include "game/race_flow.h"
#include "game/race_source.h"
#include "game/replay/recorder.h"
#include "game/rewind_history.h"

namespace hairpin::game {

/// A race in progress: its simulation, its drivers and each car's phase. A window and a headless
/// run both go through this, so they cannot differ.
class Race : public RaceSource {
 public:
  /// Makes the driver of car number `car`. It is called again for each restart.
  using DriverFactory = std::function<std::unique_ptr<ai::Driver>(const content::Stage&,
                                                                  const sim::RaceSetup&, int car)>;

  /// Borrows the stage. The race stays in `Phase::loading` until `start` is called.
  Race(const content::Stage& stage, sim::RaceSetup setup, DriverFactory make_driver);

  /// Puts the cars on the start line. Calling it again restarts the race.
  void start();
  void step() override;
  /// Makes the driver of car number `car` give up, as soon as the race has started.
  void give_up(int car) { giving_up_.set(car); }
  /// Runs `steps` at once, and lets `overrule` change the drivers' controls. Afterwards the view
  /// holds only the knock-over events, as it does after a seek in a replay.
  void fast_forward(
      std::size_t steps,
      const std::function<void(std::size_t step, std::span<sim::Controls>)>& overrule);

  /// Keeps what rewinding needs, or frees it. The race must be recording.
  void allow_rewind(bool allowed);
  [[nodiscard]] bool can_rewind() const;
  /// While it is true, each step takes the race back in time, for as long as it `can_rewind`.
  bool rewinding = false;

  /// If it is true, a replay is recorded from the next start.
  bool is_recording = false;

  [[nodiscard]] const sim::State& state() const { return state_; }
  [[nodiscard]] Phase phase(int car) const { return flows_[car].phase(); }
  /// Returns the recording so far. `records` must have been true at the start.
  [[nodiscard]] const Replay& replay() const { return recorder_->replay(); }

 private:
  void line_up();
  [[nodiscard]] BoundedList<sim::Controls, sim::max_cars> ask_drivers();
  void step_with(std::span<const sim::Controls> controls);
  void simulate(std::span<const sim::Controls> controls, content::Events& events);
  void step_back();

  DriverFactory make_driver_;
  sim::State state_;
  std::vector<std::unique_ptr<ai::Driver>> drivers_;
  std::vector<RaceFlow> flows_;
  std::optional<Recorder> recorder_;
  std::optional<RewindHistory> history_;
  std::bitset<sim::max_cars> giving_up_;
};

}  // namespace hairpin::game
