#pragma once

#include <cstdint>
#include <vector>

#include "content/car_setup.h"
#include "content/car_spec.h"
#include "content/conditions.h"
#include "content/damage.h"
#include "core/time_step.h"

namespace hairpin {

inline constexpr std::size_t max_cars = 8;
inline constexpr int countdown_steps = 5 * steps_per_second;

/// One car in a race.
struct Entry {
  CarSpec spec;
  CarSetup setup;
  Damage damage;  ///< Carried from earlier stages.
};

/// Everything that is fixed before a race starts. With the stage and the controls, it is the race.
struct RaceSetup {
  std::vector<Entry> entries;  ///< At most `max_cars`.
  Conditions conditions;
  int laps = 1;
  bool contact = true;  ///< Otherwise cars pass through each other.
  bool damage = true;
  std::uint64_t seed = 0;
};

}  // namespace hairpin
