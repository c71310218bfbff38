#include "game/replay/verify.h"

#include <fmt/format.h>

#include <algorithm>

#include "game/replay/recorder.h"
#include "sim/step.h"

namespace hairpin::game {
namespace {

Verdict diverged_at(int second) {
  return {false, fmt::format("its controls give another run by second {}", second), second};
}

bool have_same_times(const Run& a, const Run& b) {
  return a.splits_cs == b.splits_cs && a.finished == b.finished && a.penalties == b.penalties &&
         a.retired == b.retired && a.retirement_cs == b.retirement_cs;
}

bool have_same_steps(const Run& a, const Run& b) {
  return a.poses == b.poses && a.damage == b.damage;
}

Verdict compare_runs(const Replay& again, const Replay& replay) {
  if (!std::ranges::equal(again.runs, replay.runs, have_same_times))
    return {false, "its times are not those that its controls give"};
  if (!std::ranges::equal(again.runs, replay.runs, have_same_steps))
    return {false, "what it shows is not what its controls give"};
  return {true};
}

}  // namespace

Verdict verify(const Replay& replay, const ReplayAssets& assets) {
  if (!assets.difference.empty()) return {false, "it cannot be checked: " + assets.difference};

  sim::State state = sim::starting_state(*assets.stage, assets.setup);
  Recorder recorder(*assets.stage, assets.setup, state);
  const Replay& again = recorder.replay();
  content::Events events;
  while (state.time_cs() < replay.end_cs()) {
    const auto controls = replay.controls_after(state.time_cs());
    events.clear();
    sim::step(*assets.stage, assets.setup, state, controls, events);
    recorder.follow(controls, state, events);
    if (!again.checks.empty() && again.checks.back() != replay.checks[again.checks.size() - 1])
      return diverged_at(state.time_cs() / content::cs_per_s);
  }
  if (again.final_hash != replay.final_hash)
    return diverged_at((state.time_cs() + content::cs_per_s - 1) / content::cs_per_s);
  Verdict verdict = compare_runs(again, replay);
  if (verdict.valid && again.events != replay.events)
    return {false, "what it shows is not what its controls give"};
  return verdict;
}

}  // namespace hairpin::game
