#pragma once

#include <memory>
#include <vector>

#include "ai/driver.h"
#include "app/options.h"
#include "formats/inputs_csv.h"

// Drivers whose controls come from outside the program.

namespace hairpin::app {

[[nodiscard]] std::unique_ptr<ai::Driver> make_scripted_driver(std::vector<formats::InputRow> rows,
                                                               InputMode mode);

/// From the go, writes a line of telemetry for each step to standard output, and reads one of
/// controls from standard input. Borrows the stage and the race.
[[nodiscard]] std::unique_ptr<ai::Driver> make_pipe_driver(const content::Stage& stage,
                                                           const sim::RaceSetup& race,
                                                           InputMode mode);

}  // namespace hairpin::app
