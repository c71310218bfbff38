#pragma once

#include <cstddef>

#include "content/stage.h"
#include "sim/controls.h"
#include "sim/state.h"

namespace hairpin {

/// What is wrong with racing so many cars so far, in words that follow the stage's name; empty if
/// nothing is.
[[nodiscard]] std::string why_not_raced(const Route& route, std::size_t cars, int laps);

/// Stands car number `index` on its mark.
void put_on_start(const Stage& stage, const RaceSetup& race, std::size_t index, CarState& car);

/// What a car does by itself after the finish: it keeps to the road and stops.
[[nodiscard]] Controls stopping_controls(const Route& route, const CarState& car);

}  // namespace hairpin
