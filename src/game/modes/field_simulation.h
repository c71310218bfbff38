#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "content/content_provider.h"
#include "game/incremental_job.h"
#include "game/modes/race_config.h"
#include "game/modes/rival_run.h"

namespace hairpin::game {

/// Simulates the runs of a field of rivals while the player drives.
///
/// It takes the whole field to one split before it starts on the next, so early splits are known
/// first. The work runs on a thread if a core is free, and otherwise in slices. The runs are
/// independent, so the results are the same however it is divided. Destroying it cancels the work.
class FieldSimulation {
 public:
  /// A slice of this many steps takes about a millisecond.
  static constexpr int steps_a_frame = 150;

  /// Borrows the stage, and simulates nothing yet. `race` gives the conditions and the laps.
  FieldSimulation(const content::ContentProvider& provider, const content::Stage& stage,
                  const RivalField& field, const sim::RaceSetup& race);
  FieldSimulation(const FieldSimulation&) = delete;

  /// Call once a frame. Without a thread it does about `steps` steps of the work.
  void advance(int steps = steps_a_frame) { job_.advance(steps); }
  /// Does the rest of the work now, on every core.
  void finish();
  /// Takes the timings of an identical field that has finished, in place of the work.
  void adopt(std::vector<Timing> timings);

  [[nodiscard]] bool is_finished() const { return ready_splits_ == split_count_; }
  /// Returns how many splits every rival has passed, or retired before.
  [[nodiscard]] std::size_t ready_splits() const { return ready_splits_; }
  /// Returns a timing for each run, in the field's order, with the splits that are ready.
  [[nodiscard]] std::vector<Timing> timings() const;
  /// Returns what each run was made from. There are none if the times are a disc's.
  [[nodiscard]] std::span<const RivalEntry> entries() const { return entries_; }

 private:
  void work(int steps);
  void publish(std::size_t splits);

  const content::Stage& stage_;
  const std::size_t split_count_;
  std::vector<RivalEntry> entries_;

  // While there is a thread, only it uses these.
  std::shared_ptr<const ai::RacingLine> line_;
  std::vector<std::optional<RivalRun>> runs_;

  mutable std::mutex timings_mutex_;
  std::vector<Timing> timings_;
  std::atomic<std::size_t> ready_splits_ = 0;
  IncrementalJob job_{[this](int steps) { work(steps); }, [this] { return is_finished(); }};
};

}  // namespace hairpin::game
