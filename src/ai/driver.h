#pragma once

#include <memory>

#include "ai/difficulty.h"
#include "ai/driver_profile.h"
#include "ai/racing_line.h"
#include "content/stage/stage.h"
#include "sim/controls.h"
#include "sim/state.h"

namespace hairpin::ai {

/// The source of one car's controls: a player, a computer driver or a script.
class Driver {
 public:
  virtual ~Driver() = default;
  /// Called once before each step, the countdown's too.
  [[nodiscard]] virtual sim::Controls drive(const sim::State& state) = 0;
};

// These drivers keep references to the stage and the race, and drive car number `car`.

/// The autopilot drives fast and cleanly, with analogue controls.
[[nodiscard]] std::unique_ptr<Driver> make_autopilot(const content::Stage& stage,
                                                     const sim::RaceSetup& race, int car);
/// This autopilot also takes every branch of the route that it can.
[[nodiscard]] std::unique_ptr<Driver> make_branch_autopilot(const content::Stage& stage,
                                                            const sim::RaceSetup& race, int car);

/// A rival drives alone against the clock, on a `line` that was made for the race's stage.
[[nodiscard]] std::unique_ptr<Driver> make_rival_driver(const sim::RaceSetup& race, int car,
                                                        std::shared_ptr<const RacingLine> line,
                                                        const DriverProfile& profile);

/// The keys driver imitates a person. It uses only keys, with a reaction time of 200 ms.
[[nodiscard]] std::unique_ptr<Driver> make_keys_driver(const content::Stage& stage,
                                                       const sim::RaceSetup& race, int car);

/// An opponent drives among other cars. It overtakes, leaves room and brakes for cars in its way.
[[nodiscard]] std::unique_ptr<Driver> make_opponent(const content::Stage& stage,
                                                    const sim::RaceSetup& race, int car,
                                                    Difficulty level);

}  // namespace hairpin::ai
