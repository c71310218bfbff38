#include "game/rewind_history.h"

namespace hairpin::game {

void RewindHistory::follow(std::span<const sim::Controls> controls, const sim::State& state,
                           const std::vector<RaceFlow>& flows, const Recorder& recorder) {
  if (!snapshots_.empty()) {
    StepControls& kept = snapshots_.back().later_controls.emplace_back();
    for (const sim::Controls& each : controls) kept.push_back(each);
  }
  const int time_cs = state.time_cs();
  if (time_cs < 0 || time_cs % snapshot_interval_cs != 0) return;
  snapshots_.push_back({state, flows, recorder.mark(), {}});
  if (time_cs - earliest_cs() > length_cs) snapshots_.pop_front();
}

const RewindHistory::Snapshot& RewindHistory::truncate(int time_cs) {
  while (snapshots_.back().state.time_cs() > time_cs) snapshots_.pop_back();
  Snapshot& last = snapshots_.back();
  last.later_controls.resize(last.state.time_step.steps_in(time_cs - last.state.time_cs()));
  return last;
}

}  // namespace hairpin::game
