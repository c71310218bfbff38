#pragma once

#include "ai/driver.h"

namespace hairpin::ai {

/// Computer drivers decide this often, whatever the handling model's step. No person is quicker.
inline constexpr int decisions_per_second = 25;

/// A driver that holds its controls from one decision to the next.
class DecidingDriver : public Driver {
 public:
  sim::Controls drive(const sim::State& state) final {
    if (steps_++ % steps_per_decision_ == 0) held_ = decide(state);
    return held_;
  }

 protected:
  explicit DecidingDriver(const sim::RaceSetup& race)
      : steps_per_decision_(race.time_step().per_second() / decisions_per_second) {}

 private:
  [[nodiscard]] virtual sim::Controls decide(const sim::State& state) = 0;

  int steps_per_decision_;
  int steps_ = 0;
  sim::Controls held_;
};

}  // namespace hairpin::ai
