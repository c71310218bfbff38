#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "game/modes/timing.h"

namespace hairpin::game {

/// Sets the `loss` of each finisher who took two seconds longer over a sector than their pace in
/// the others predicts. `mishap_before` says what happened to a run in the sector before a split.
void note_time_losses(
    std::span<Timing> timings,
    const std::function<Mishap(std::size_t run, std::size_t split)>& mishap_before);

}  // namespace hairpin::game
