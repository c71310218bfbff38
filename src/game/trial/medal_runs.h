#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <vector>

#include "ai/driver.h"
#include "game/incremental_job.h"
#include "game/medal_tier.h"
#include "game/replay/recorder.h"

namespace hairpin::game {

/// Simulates and records the four runs that set a stage's medal times. A computer driver makes each
/// at its medal's pace, in the player's car and weather, with no mistakes and no damage.
///
/// The work runs on a thread if a core is free, and otherwise in slices. The results are the same
/// however it is divided. Destroying it cancels the work.
class MedalRuns {
 public:
  /// A slice of this many steps takes about two milliseconds.
  static constexpr int steps_a_frame = 250;

  /// `race` gives the conditions, the laps and, in its first entry, the car.
  MedalRuns(std::shared_ptr<const content::Stage> stage, const sim::RaceSetup& race);
  MedalRuns(const MedalRuns&) = delete;

  /// Returns true if `race` on that stage has these medal runs.
  [[nodiscard]] bool suits(const content::Stage& stage, const sim::RaceSetup& race) const;

  /// Call once a frame. Without a thread it does about `steps` steps of the work.
  void advance(int steps = steps_a_frame) { job_.advance(steps); }
  /// Does the rest of the work now.
  void finish();
  [[nodiscard]] bool is_finished() const { return is_finished_; }

  /// Returns nothing until the work is finished, or if the computer cannot finish the stage.
  [[nodiscard]] std::optional<MedalTimes> times_cs() const;
  /// There must be times.
  [[nodiscard]] const std::shared_ptr<const Replay>& run(MedalTier tier) const {
    return runs_[index_of(tier)];
  }

 private:
  /// A run in progress.
  struct Attempt {
    std::unique_ptr<ai::Driver> driver;
    sim::State state;
    Recorder recorder;
    Fixed furthest_m;
    int furthest_cs = 0;

    [[nodiscard]] bool is_over() const;
  };

  void work(int steps);
  void step(Attempt& attempt) const;
  void conclude(const Replay& run);

  const std::shared_ptr<const content::Stage> stage_;
  const sim::RaceSetup race_;
  const sim::State start_;
  /// Each attempt copies it, because making one hashes the whole stage.
  const Recorder blank_recorder_;

  // While there is a thread, only it uses these.
  std::shared_ptr<const ai::RacingLine> line_;
  std::unique_ptr<Attempt> attempt_;
  int retries_ = 0;
  std::shared_ptr<const Replay> best_attempt_;
  std::vector<std::shared_ptr<const Replay>> runs_;

  std::atomic<bool> is_finished_ = false;
  IncrementalJob job_{[this](int steps) { work(steps); }, [this] { return is_finished(); }};
};

}  // namespace hairpin::game
