#pragma once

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
[[nodiscard]] const Prize* prize_locking(const Profile& profile, content::Cheats cheats,
                                         const content::Car& car);
[[nodiscard]] inline bool owns_car(const Profile& profile, content::Cheats cheats,
                                   const content::Car& car) {
  return prize_locking(profile, cheats, car) == nullptr;
}

/// Returns the cheat that is toggled by typing `word` as a driver's name.
[[nodiscard]] std::optional<content::Cheat> cheat_for_word(std::string_view word);

}  // namespace hairpin::game
