#pragma once

#include <cstdint>
#include <span>

#include "content/event.h"
#include "content/stage.h"
#include "sim/controls.h"
#include "sim/state.h"

namespace hairpin {

/// The cars on their marks, as the countdown begins.
[[nodiscard]] State starting_state(const Stage& stage, const RaceSetup& race);

/// Advances the race by 40 ms, given one `Controls` a car, and appends what happened to `events`.
/// It reads nothing but its arguments, so the same ones give the same state on every machine.
void step(const Stage& stage, const RaceSetup& race, State& state,
          std::span<const Controls> controls, Events& events);

[[nodiscard]] std::uint64_t state_hash(const State& state);

}  // namespace hairpin
