#pragma once

#include "content/car/car.h"
#include "game/save/profiles.h"

namespace hairpin::game {

/// What winning an event opens: a car for championships, or an extra. See assets/prizes.toml.
struct Prize {
  std::string event;
  ai::Difficulty difficulty = ai::Difficulty::novice;
  std::string car;
  std::optional<content::Cheat> extra;

  /// A win at a harder difficulty counts too.
  [[nodiscard]] bool is_won_by(const Profile& profile) const;
};

[[nodiscard]] std::span<const Prize> all_prizes();

/// The prize that a driver must still win to take the car into a championship, if any. A car file
/// is locked until one of our cars of its class is open. Every other mode has every car.
[[nodiscard]] const Prize* prize_locking(const Profile& profile, content::Cheats cheats,
                                         const content::Car& car);
[[nodiscard]] inline bool owns_car(const Profile& profile, content::Cheats cheats,
                                   const content::Car& car) {
  return prize_locking(profile, cheats, car) == nullptr;
}

/// The cheat that `word`, typed as a driver's name, turns on and off.
[[nodiscard]] std::optional<content::Cheat> cheat_for_word(std::string_view word);

}  // namespace hairpin::game
