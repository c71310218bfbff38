#pragma once

#include <memory>

#include "ai/driver.h"
#include "input/player_input.h"

namespace hairpin {

/// Player number `player` at the wheel of car number `car`, or the autopilot for as long as
/// `autopilot` is true. It borrows all that it is given.
[[nodiscard]] std::unique_ptr<Driver> make_person(PlayerInput& input, int player,
                                                  const bool& autopilot, const Stage& stage,
                                                  const RaceSetup& race, int car);

}  // namespace hairpin
