#pragma once

#include <cstdint>
#include <vector>

#include "content/car/damage.h"
#include "sim/controls.h"

namespace hairpin::game {

/// A stage that was left part of the way through. Its controls give the same run again.
struct SavedRun {
  struct Person {
    std::vector<sim::Controls>
        controls;                  ///< One for each step, and as many as the other person has.
    bool damped_steering = false;  ///< The setting may have changed since.
    content::Damage damage;        ///< Stays with the car if the run cannot be driven again.
  };

  std::vector<Person> people;
  std::uint64_t state_hash = 0;  ///< After the last step.
};

}  // namespace hairpin::game
