#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/content_provider.h"
#include "content/handling.h"
#include "game/modes/itinerary.h"
#include "game/modes/mode_info.h"

namespace hairpin::game {

inline constexpr std::uint16_t default_game_port = 27'315;

/// The event that the host of an online game has chosen.
struct LobbySettings {
  static constexpr int max_stages = 10;

  std::string name;
  int seats = sim::max_cars;
  const ModeInfo* mode = modes_in(ModeGroup::online).front();  ///< It is never null.
  std::string stage = "finland-01";         ///< For a rally, this is any stage of its country.
  int stages = 4;                           ///< The length of a rally.
  int laps = 1;                             ///< It applies only to a circuit.
  std::optional<content::Weather> weather;  ///< With none, each stage has its own weather.
  std::uint64_t seed = 0;
  content::Handling handling = content::Handling::classic;
  bool terminal_damage = true;

  [[nodiscard]] bool is_rally() const { return mode->stage_kind == StageKind::country; }
  /// Returns a rally's stages. Throws a UsageError if `stage` is in no country's rally.
  [[nodiscard]] std::vector<Leg> rally_legs(const content::ContentProvider& provider) const;

  friend bool operator==(const LobbySettings&, const LobbySettings&) = default;
};

}  // namespace hairpin::game
