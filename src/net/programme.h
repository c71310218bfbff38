#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/catalogue.h"
#include "game/modes/heat.h"
#include "game/modes/itinerary.h"
#include "net/online_mode.h"

namespace hairpin {

inline constexpr std::uint16_t usual_game_port = 27'315;

/// What a host has chosen to hold.
struct Programme {
  static constexpr int most_stages = 10;

  std::string name;
  int seats = max_cars;
  OnlineMode mode = OnlineMode::stage;
  std::string stage = "finland-01";  ///< Of a rally, any stage of its country.
  int stages = 4;                    ///< Of a rally.
  int laps = 1;                      ///< Of a circuit.
  std::optional<Weather> weather;    ///< None: each stage's own.
  std::uint64_t seed = 0;

  friend bool operator==(const Programme&, const Programme&) = default;
};

/// Its stages, in order. Throws a UsageError for a rally in no country.
[[nodiscard]] std::vector<Leg> legs_of(const Programme& programme, const Catalogue& catalogue);
/// One of them, without its starters.
[[nodiscard]] Heat heat_of(const Programme& programme, const Leg& leg, const Stage& stage);

}  // namespace hairpin
