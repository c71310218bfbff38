#include "game/race_flow.h"

#include <algorithm>
#include <array>
#include <optional>

#include "content/time_step.h"

namespace hairpin::game {
namespace {

struct Transition {
  std::optional<Phase> from;  ///< None: from any.
  Cue cue;
  Phase to;
};

constexpr auto transitions = std::to_array<Transition>({
    {Phase::loading, Cue::loaded, Phase::line},
    {Phase::line, Cue::stepped, Phase::countdown},
    {Phase::countdown, Cue::go, Phase::stage},
    {Phase::stage, Cue::finished, Phase::finish_braking},
    {Phase::finish_braking, Cue::stopped, Phase::results},
    {std::nullopt, Cue::restart, Phase::line},
});

}  // namespace

void RaceFlow::cue(Cue cue) {
  const auto transition = std::ranges::find_if(transitions, [&](const Transition& row) {
    return row.cue == cue && row.from.value_or(phase_) == phase_;
  });
  if (transition == transitions.end()) return;
  phase_ = transition->to;
  steps_ = 0;
}

void RaceFlow::step() {
  cue(Cue::stepped);
  if (++steps_ == finish_braking_steps) cue(Cue::stopped);
}

}  // namespace hairpin::game
