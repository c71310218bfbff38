#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ai/driver.h"
#include "game/modes/timing.h"
#include "game/replay/replay.h"

namespace hairpin::game {

/// With the stage, this determines one rival's run.
struct RivalEntry {
  std::optional<content::Country> country;
  sim::RaceSetup race;  ///< The rival's car is its only entry.
  ai::DriverProfile profile;
};

/// One rival's run against the clock, which is simulated and not shown.
class RivalRun {
 public:
  /// Borrows the stage and the entry.
  RivalRun(const content::Stage& stage, const RivalEntry& entry,
           std::shared_ptr<const ai::RacingLine> line);

  void step();
  /// Returns true once the car has finished or retired, or has been stuck for a minute.
  [[nodiscard]] bool is_over() const;
  [[nodiscard]] bool has_passed(std::size_t split) const {
    return split < state_.cars[0].progress.splits_cs.size();
  }
  /// A run that is not over has only the splits that it has passed.
  [[nodiscard]] Timing timing() const;
  /// Returns the worst thing that happened between a split and the one before it.
  [[nodiscard]] Mishap mishap_before(std::size_t split) const { return mishaps_[split]; }

 private:
  [[nodiscard]] Mishap mishap_of_this_step(int hits_before) const;

  const content::Stage& stage_;
  const RivalEntry& entry_;
  std::unique_ptr<ai::Driver> driver_;
  sim::State state_;
  content::Events events_;
  std::vector<Mishap> mishaps_;
  Fixed furthest_m_;
  int furthest_cs_ = 0;
};

/// Returns where and why a car retired, if it has.
[[nodiscard]] std::optional<Stoppage> stoppage_of(const sim::Progress& progress);

/// Returns the timing of car number `car`, as if its race ended now.
[[nodiscard]] Timing final_timing(const sim::RaceSetup& race, const sim::State& state,
                                  std::size_t car);

/// Simulates a rival's run again, and records it.
[[nodiscard]] Replay record_run(const content::Stage& stage, const RivalEntry& entry);

}  // namespace hairpin::game
