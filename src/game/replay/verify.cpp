#include "game/replay/verify.h"

#include <fmt/format.h>

#include <algorithm>

#include "game/replay/recorder.h"
#include "sim/step.h"

namespace hairpin {
namespace {

Verdict strays_in(int second) {
  return {false, fmt::format("its controls give another run by second {}", second), second};
}

}  // namespace

Verdict verify(const Replay& replay, const Venue& venue) {
  if (!venue.difference.empty()) return {false, "it cannot be checked: " + venue.difference};

  State state = starting_state(*venue.stage, venue.setup);
  Recorder recorder(*venue.stage, venue.setup, state);
  const Replay& again = recorder.replay();
  Events events;
  while (state.step < replay.last_step()) {
    const auto controls = replay.controls_after(state.step);
    events.clear();
    step(*venue.stage, venue.setup, state, controls, events);
    recorder.follow(controls, state, events);
    if (!again.checks.empty() && again.checks.back() != replay.checks[again.checks.size() - 1])
      return strays_in(state.step / steps_per_second);
  }
  if (again.final_hash != replay.final_hash)
    return strays_in((state.step + steps_per_second - 1) / steps_per_second);
  const auto same_times = [](const Run& a, const Run& b) {
    return a.split_steps == b.split_steps && a.finished == b.finished;
  };
  if (!std::ranges::equal(again.runs, replay.runs, same_times))
    return {false, "its times are not those that its controls give"};
  if (again.runs != replay.runs || again.events != replay.events)
    return {false, "what it shows is not what its controls give"};
  return {true};
}

}  // namespace hairpin
