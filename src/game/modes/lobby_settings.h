#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/catalogue.h"
#include "game/modes/itinerary.h"
#include "game/modes/online_mode.h"
#include "game/modes/race_config.h"

namespace hairpin {

inline constexpr std::uint16_t default_game_port = 27'315;

/// What a host has chosen to hold.
struct LobbySettings {
  static constexpr int max_stages = 10;

  std::string name;
  int seats = max_cars;
  OnlineMode mode = OnlineMode::stage;
  std::string stage = "finland-01";  ///< Of a rally, any stage of its country.
  int stages = 4;                    ///< Of a rally.
  int laps = 1;                      ///< Of a circuit.
  std::optional<Weather> weather;    ///< None: each stage's own.
  std::uint64_t seed = 0;

  friend bool operator==(const LobbySettings&, const LobbySettings&) = default;
};

/// Its stages, in order. Throws a UsageError for a rally in no country.
[[nodiscard]] std::vector<Leg> legs_of(const LobbySettings& lobby_settings,
                                       const Catalogue& catalogue);
/// One of them, without its starters.
[[nodiscard]] RaceConfig race_config_of(const LobbySettings& lobby_settings, const Leg& leg,
                                        const Stage& stage);

}  // namespace hairpin
