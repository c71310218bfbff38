#pragma once

#include <memory>
#include <vector>

#include "ai/driver.h"
#include "app/options.h"
#include "formats/inputs_csv.h"

namespace hairpin::app {

/// Makes a driver that plays back the rows of an inputs file. It borrows the race.
[[nodiscard]] std::unique_ptr<ai::Driver> make_scripted_driver(std::vector<formats::InputRow> rows,
                                                               const sim::RaceSetup& race,
                                                               InputMode mode);

/// Makes a driver that another program controls. After the countdown, each step writes a line of
/// telemetry to standard output, and reads a line of controls from standard input. It borrows the
/// stage and the race.
[[nodiscard]] std::unique_ptr<ai::Driver> make_pipe_driver(const content::Stage& stage,
                                                           const sim::RaceSetup& race,
                                                           InputMode mode);

}  // namespace hairpin::app
