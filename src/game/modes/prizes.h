#pragma once

#include <set>

#include "content/car/car.h"
#include "game/save/profiles.h"

namespace hairpin::game {

/// A car for championships, or an extra, that winning an event unlocks. See assets/prizes.toml.
struct Prize {
  std::string event;
  ai::Level difficulty = ai::Level::novice;
  std::string car;
  std::optional<content::Cheat> extra;

  /// A win at a harder difficulty counts too.
  [[nodiscard]] bool is_won_by(const Profile& profile) const;
};

[[nodiscard]] std::span<const Prize> all_prizes();

/// Returns the prize that a driver must still win to use the car in a championship, or null. A car
/// file is locked until one of our cars of its class is unlocked. Other modes lock no cars.
/// `given` are the cars that cheat words have unlocked.
[[nodiscard]] const Prize* prize_locking(const Profile& profile, content::Cheats cheats,
                                         const content::Car& car,
                                         const std::set<std::string>& given = {});
[[nodiscard]] inline bool owns_car(const Profile& profile, content::Cheats cheats,
                                   const content::Car& car,
                                   const std::set<std::string>& given = {}) {
  return prize_locking(profile, cheats, car, given) == nullptr;
}

/// What typing a word as a driver's name switches on or off. It has neither an extra nor a car if
/// it is a word of CMR2 whose effect has no counterpart here.
struct CheatWord {
  std::optional<content::Cheat> extra;
  std::string car;
};
/// Returns nothing for an ordinary name. Spaces and letter case do not matter.
[[nodiscard]] std::optional<CheatWord> cheat_for_word(std::string_view word);

}  // namespace hairpin::game
