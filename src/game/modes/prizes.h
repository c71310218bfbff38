#pragma once

#include "game/saves/profiles.h"

namespace hairpin {

/// What winning an event opens: a car for championships, or an extra. See assets/prizes.toml.
struct Prize {
  std::string event;
  Difficulty difficulty = Difficulty::novice;
  std::string car;
  std::optional<Cheat> extra;

  /// A win at a harder difficulty counts too.
  [[nodiscard]] bool is_won_by(const Profile& profile) const;
};

[[nodiscard]] std::span<const Prize> all_prizes();

/// Whether a driver may take the car into a championship. Every other mode has every car.
[[nodiscard]] bool owns_car(const Profile& profile, Cheats cheats, const std::string& car);

/// The cheat that `word`, typed as a driver's name, turns on and off.
[[nodiscard]] std::optional<Cheat> cheat_for_word(std::string_view word);

}  // namespace hairpin
