#pragma once

#include <memory>

#include "content/stage.h"
#include "sim/controls.h"
#include "sim/state.h"

namespace hairpin {

/// Whoever gives one car its controls.
class Driver {
 public:
  virtual ~Driver() = default;
  /// Called once before each step, the countdown's too.
  [[nodiscard]] virtual Controls drive(const State& state) = 0;
};

// These borrow the stage and the race, and drive car number `car`.

/// Fast and clean, with analogue controls.
[[nodiscard]] std::unique_ptr<Driver> make_autopilot(const Stage& stage, const RaceSetup& race,
                                                     int car);
/// The same, but it takes every branch that it can.
[[nodiscard]] std::unique_ptr<Driver> make_explorer(const Stage& stage, const RaceSetup& race,
                                                    int car);

/// A stand-in for a person: keys only, acting on what it saw 200 ms ago.
[[nodiscard]] std::unique_ptr<Driver> make_keys_driver(const Stage& stage, const RaceSetup& race,
                                                       int car);

}  // namespace hairpin
