#pragma once

#include <cstddef>
#include <string>

#include "content/stage/stage.h"
#include "sim/controls.h"
#include "sim/state.h"

namespace hairpin::sim {

/// Says why the route cannot take this many cars or laps, in words that follow the stage's name.
/// The result is empty if it can.
[[nodiscard]] std::string why_route_is_unsuitable(const content::Route& route, std::size_t cars,
                                                  int laps);

/// Places car number `index` on the starting grid.
void place_on_grid(const content::Stage& stage, const RaceSetup& race, std::size_t index,
                   CarState& car);

/// Returns the controls that keep a car on the road and stop it, once its driver has no say.
[[nodiscard]] Controls stopping_controls(const content::Route& route, const CarState& car);

}  // namespace hairpin::sim
