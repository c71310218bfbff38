#pragma once

#include <memory>

#include "ai/driver.h"
#include "input/player_input.h"

namespace hairpin::app {

/// Makes a driver for car number `car` that reads the input of player number `player`. The
/// autopilot drives while `autopilot` is true. It borrows all its arguments.
[[nodiscard]] std::unique_ptr<ai::Driver> make_human_driver(input::PlayerInput& input, int player,
                                                            const bool& autopilot,
                                                            const content::Stage& stage,
                                                            const sim::RaceSetup& race, int car);

}  // namespace hairpin::app
