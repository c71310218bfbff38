#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "content/car_setup.h"
#include "content/car_spec.h"
#include "content/cheats.h"
#include "content/conditions.h"
#include "content/damage.h"
#include "content/packed_car.h"
#include "core/time_step.h"

namespace hairpin {

inline constexpr std::size_t max_cars = 8;
inline constexpr int max_laps = 10;
inline constexpr int countdown_steps = 5 * steps_per_second;

/// One car in a race.
struct Entry {
  CarSpec spec;
  CarSetup setup;
  Damage damage;       ///< Carried from earlier stages.
  std::string car;     ///< The id that `spec` came from, without any folders.
  std::string driver;  ///< A name to show.
  PackCar pack_car;    ///< For the replay, if the car is the user's own.
};

/// Everything that is fixed before a race starts. With the stage and the controls, it is the race.
struct RaceSetup {
  std::vector<Entry> entries;  ///< At most `max_cars`.
  Conditions conditions;
  int laps = 1;
  bool contact = true;  ///< Otherwise cars pass through each other.
  bool damage = true;
  bool catch_up = false;       ///< Of two cars, the leader loses torque and the other gains it.
  bool pursuit = false;        ///< Of two cars in lanes, one that is caught has lost.
  bool from_the_back = false;  ///< The first car has the last place on the grid.
  Cheats cheats;               ///< Each entry's `spec` has them applied already.
  std::uint64_t seed = 0;
  /// What one car knocks over is down for all. Only replays of format 1 were driven so.
  bool shared_movables = false;
};

}  // namespace hairpin
