#pragma once

#include <cstddef>

#include "content/stage.h"
#include "sim/controls.h"
#include "sim/state.h"

namespace hairpin {

/// How many cars have room on the grid, or in a queue behind the start.
[[nodiscard]] std::size_t starting_places(const Route& route);

/// Stands car number `index` on its mark.
void put_on_start(const Stage& stage, const RaceSetup& race, std::size_t index, CarState& car);

/// What a car does by itself after the finish: it keeps to the road and stops.
[[nodiscard]] Controls stopping_controls(const Route& route, const CarState& car);

}  // namespace hairpin
