#pragma once

#include <deque>
#include <vector>

#include "game/race_flow.h"
#include "game/replay/recorder.h"
#include "sim/state.h"

namespace hairpin::game {

/// The last half minute of a race, as snapshots with the controls that followed each. Any step in
/// it is reached by restoring the snapshot before it and simulating on from there.
class RewindHistory {
 public:
  static constexpr int length_cs = 30 * content::cs_per_s;
  static constexpr int snapshot_interval_cs = 20;

  using StepControls = BoundedList<sim::Controls, sim::max_cars>;
  struct Snapshot {
    sim::State state;
    std::vector<RaceFlow> flows;
    Recorder::Mark recorded;
    std::vector<StepControls> later_controls;
  };

  void clear() { snapshots_.clear(); }
  /// Call after each step, with its controls and what it led to.
  void follow(std::span<const sim::Controls> controls, const sim::State& state,
              const std::vector<RaceFlow>& flows, const Recorder& recorder);
  /// Forgets everything after `time_cs`, which must not be before `earliest_cs`. Returns the last
  /// snapshot, whose controls then lead to that time.
  [[nodiscard]] const Snapshot& truncate(int time_cs);

  [[nodiscard]] bool empty() const { return snapshots_.empty(); }
  [[nodiscard]] int earliest_cs() const { return snapshots_.front().state.time_cs(); }

 private:
  std::deque<Snapshot> snapshots_;
};

}  // namespace hairpin::game
