#include "game/race_flow.h"

#include <algorithm>
#include <array>
#include <optional>

namespace hairpin::game {
namespace {

struct Transition {
  std::optional<Phase> from;  ///< If it is empty, the transition applies in every phase.
  PhaseEvent event;
  Phase to;
};

constexpr auto transitions = std::to_array<Transition>({
    {Phase::loading, PhaseEvent::loaded, Phase::line},
    {Phase::line, PhaseEvent::stepped, Phase::countdown},
    {Phase::countdown, PhaseEvent::go, Phase::stage},
    {Phase::stage, PhaseEvent::run_ended, Phase::finish_braking},
    {Phase::finish_braking, PhaseEvent::stopped, Phase::results},
    {std::nullopt, PhaseEvent::restart, Phase::line},
});

}  // namespace

void RaceFlow::trigger(PhaseEvent event) {
  const auto transition = std::ranges::find_if(transitions, [&](const Transition& row) {
    return row.event == event && row.from.value_or(phase_) == phase_;
  });
  if (transition == transitions.end()) return;
  phase_ = transition->to;
  in_phase_cs_ = 0;
}

void RaceFlow::step(int step_cs) {
  trigger(PhaseEvent::stepped);
  in_phase_cs_ += step_cs;
  if (in_phase_cs_ == finish_braking_cs) trigger(PhaseEvent::stopped);
}

}  // namespace hairpin::game
