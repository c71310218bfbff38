#pragma once

#include "drivers/difficulty.h"
#include "drivers/driver.h"

namespace hairpin {

/// A computer driver among other cars: it overtakes, leaves room and brakes for what is in its way.
/// It borrows the stage and the race, and drives car number `car`.
[[nodiscard]] std::unique_ptr<Driver> make_racer(const Stage& stage, const RaceSetup& race, int car,
                                                 Difficulty level);

}  // namespace hairpin
