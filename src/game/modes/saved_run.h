#pragma once

#include <cstdint>
#include <vector>

#include "content/car/car_setup.h"
#include "content/car/damage.h"
#include "sim/controls.h"

namespace hairpin::game {

/// An unfinished run of a stage. Simulating its controls again restores it.
struct SavedRun {
  struct Player {
    std::vector<sim::Controls>
        controls;  ///< There is one for each step, and equally many for each player.
    /// These are stored because the settings may change before the run resumes.
    bool damped_steering = false;
    content::Aids aids;
    content::Damage damage;  ///< The car keeps this if the run cannot be restored.
  };

  std::vector<Player> players;
  std::uint64_t state_hash = 0;  ///< The hash of the state after the last step.
};

}  // namespace hairpin::game
