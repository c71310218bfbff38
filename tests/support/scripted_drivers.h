#pragma once

#include <memory>

#include "ai/driver.h"
#include "support/test_drive.h"

// Simple drivers, such as a player might write for `--driver pipe`. The game's own drivers
// and stages are measured against them.

namespace hairpin {

/// Returns the fastest of several runs that hold full throttle and never brake. They steer in
/// different ways, one of them along the racing line, and take a recovery as soon as they are
/// stuck.
[[nodiscard]] TestDrive best_never_braking_drive(const content::Stage& stage);

/// Follows the centre line, and brakes in good time for each bend.
[[nodiscard]] std::unique_ptr<ai::Driver> make_tidy_driver(const content::Stage& stage,
                                                           const sim::RaceSetup& race, int car);

}  // namespace hairpin
