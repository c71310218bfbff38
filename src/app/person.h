#pragma once

#include <memory>

#include "ai/driver.h"
#include "input/player_input.h"

namespace hairpin::app {

/// Player number `player` at the wheel of car number `car`, or the autopilot for as long as
/// `autopilot` is true. It borrows all that it is given.
[[nodiscard]] std::unique_ptr<ai::Driver> make_person(input::PlayerInput& input, int player,
                                                      const bool& autopilot,
                                                      const content::Stage& stage,
                                                      const sim::RaceSetup& race, int car);

}  // namespace hairpin::app
