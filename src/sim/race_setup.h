#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "content/car/car_setup.h"
#include "content/car/car_spec.h"
#include "content/car/cheats.h"
#include "content/car/damage.h"
#include "content/car/packed_car.h"
#include "content/stage/conditions.h"
#include "content/time_step.h"

namespace hairpin::sim {

inline constexpr std::size_t max_cars = 8;
inline constexpr int max_laps = 10;
inline constexpr int countdown_cs = 500;

/// One car in a race.
struct Entry {
  content::CarSpec spec;
  content::CarSetup setup;
  content::Damage damage;     ///< Carried from earlier stages.
  std::string car;            ///< The id that `spec` came from, without any folders.
  std::string driver;         ///< The driver's name, for display.
  content::PackCar pack_car;  ///< Packs a user's own car for the replay.
};

/// Everything that is fixed before a race starts. With the stage and the controls, it determines
/// the race.
struct RaceSetup {
  std::vector<Entry> entries;  ///< At most `max_cars`.
  content::Conditions conditions;
  int laps = 1;
  bool contact = true;  ///< Otherwise cars pass through each other.
  bool damage = true;
  bool terminal_damage = true;  ///< Otherwise no damage retires a car.
  bool catch_up = false;        ///< Rubber-banding: of two cars, the one behind gets more torque.
  bool pursuit = false;         ///< Of two cars in lanes, one that is caught loses.
  bool from_the_back = false;   ///< The first car has the last place on the grid.
  content::Cheats cheats;       ///< They are already applied to each entry's `spec`.
  std::uint64_t seed = 0;

  [[nodiscard]] content::Handling handling() const {
    return entries.empty() ? content::Handling::classic : entries.front().spec.model();
  }
  [[nodiscard]] content::TimeStep time_step() const { return content::time_step_of(handling()); }
  [[nodiscard]] int countdown_steps() const { return time_step().steps_in(countdown_cs); }
  /// Returns true if places go by who is in front, and not by the clock.
  [[nodiscard]] bool is_wheel_to_wheel() const { return contact && !pursuit && entries.size() > 1; }
};

}  // namespace hairpin::sim
