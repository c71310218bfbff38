#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "game/medal_tier.h"
#include "game/replay/ghost.h"

namespace hairpin::game {

/// A run for the player to beat.
struct Target {
  enum class Kind : std::uint8_t {
    replay,  ///< The player chose it, and it may be a friend's.
    own_best,
    record,  ///< It is another driver's.
    medal,
  };

  Kind kind = Kind::replay;
  Ghost run;
  std::string driver;
  std::optional<MedalTier> medal;
};

/// What a run did for its driver's medals.
struct MedalResult {
  MedalTimes times_cs{};
  std::optional<MedalTier> won;          ///< This run won it.
  std::optional<MedalTier> held_before;  ///< The driver's best before it.
};

}  // namespace hairpin::game
