#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/names.h"

namespace hairpin::game {

/// A medal for beating a set time, from the easiest to the hardest.
enum class MedalTier : std::uint8_t { bronze, silver, gold, platinum };
constexpr auto enum_names(MedalTier /*tag*/) {
  return std::array{"bronze", "silver", "gold", "platinum"};
}

/// The time to match for each medal, from bronze to platinum.
using MedalTimes = std::array<int, count_of<MedalTier>>;

/// What a driver has won on a stage, and the times to match if they are known.
struct MedalStanding {
  std::optional<MedalTier> won;
  std::optional<MedalTimes> times_cs;
};

/// Returns the best medal that a time wins.
[[nodiscard]] constexpr std::optional<MedalTier> medal_for(const MedalTimes& times_cs,
                                                           int time_cs) {
  for (std::size_t tier = times_cs.size(); tier-- > 0;) {
    if (time_cs <= times_cs[tier]) return static_cast<MedalTier>(tier);
  }
  return std::nullopt;
}

/// Returns the medal to aim at after `won`, or nothing after platinum.
[[nodiscard]] constexpr std::optional<MedalTier> next_medal(std::optional<MedalTier> won) {
  if (won == MedalTier::platinum) return std::nullopt;
  return won ? static_cast<MedalTier>(static_cast<int>(*won) + 1) : MedalTier::bronze;
}

}  // namespace hairpin::game
