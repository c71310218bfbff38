#pragma once

#include <memory>
#include <vector>

#include "ai/driver.h"

// Simple drivers, such as a player might write for `--driver pipe`. They share no code with the
// game's own, which are measured against them.

namespace hairpin {

/// How a scripted driver steers at the centre line.
struct Pursuit {
  Fixed look_ahead_s;  ///< It aims this far ahead, and a few metres more.
  Fixed gain;          ///< The fraction of full lock for each radian of error.
  Fixed damping_s;     ///< It allows for this much of the yaw rate.
  Fixed outside_m;     ///< It aims this far outside a bend, to ride any wall there.
  bool keys = false;
};

/// Holds full throttle and never brakes. It takes a recovery as soon as it is stuck or lost.
[[nodiscard]] std::unique_ptr<ai::Driver> make_never_braking_driver(const content::Stage& stage,
                                                                    int car,
                                                                    const Pursuit& pursuit);
/// Returns tunings of that driver. Each is the best on some stages.
[[nodiscard]] std::vector<Pursuit> never_braking_tunings();

/// Follows the centre line, and brakes in good time for each bend.
[[nodiscard]] std::unique_ptr<ai::Driver> make_tidy_driver(const content::Stage& stage,
                                                           const sim::RaceSetup& race, int car);

}  // namespace hairpin
