#pragma once

#include <cstdint>
#include <span>

#include "content/event.h"
#include "content/stage/stage.h"
#include "sim/controls.h"
#include "sim/state.h"

namespace hairpin::sim {

/// Returns the state as the countdown begins, with the cars on the grid.
[[nodiscard]] State starting_state(const content::Stage& stage, const RaceSetup& race);

/// Advances the race by one fixed step of its model, given one `Controls` for each car, and appends
/// what happened to `events`. It is deterministic: the same arguments give the same state on every
/// machine.
void step(const content::Stage& stage, const RaceSetup& race, State& state,
          std::span<const Controls> controls, content::Events& events);

[[nodiscard]] std::uint64_t state_hash(const State& state);

}  // namespace hairpin::sim
