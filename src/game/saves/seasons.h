#pragma once

#include "game/modes/heat.h"
#include "game/modes/itinerary.h"
#include "game/saves/stored_file.h"

namespace hairpin {

/// What a car takes from one stage to the next.
struct RallyCar {
  CarSetup setup;
  Damage damage;
};

// Lists of entrants have the crews first, and then the rivals in their order.

struct RallyProgress {
  std::size_t leg = 0;         ///< The next to be driven.
  std::vector<int> totals_cs;  ///< Of each entrant.
  std::vector<RallyCar> cars;  ///< Of each crew.
};

/// A championship, between two stages.
struct Season {
  Party party;
  Difficulty difficulty = Difficulty::novice;
  std::uint64_t seed = 0;
  bool from_disc = false;  ///< Its stages are those of the user's CMR2, as far as that has them.
  int rally = 0;           ///< `rallies_a_season` once it is over.
  int stages_done = 0;
  std::vector<int> points, wins;  ///< Of each entrant.
  RallyProgress progress;

  [[nodiscard]] const std::string& owner() const { return party.crews.front().driver; }
  [[nodiscard]] bool is_over() const { return rally == rallies_a_season; }
};

/// Each driver's championship, the last one played first.
struct Seasons {
  static constexpr FileFormat format{"championship.toml", 1};

  std::vector<Season> all;

  [[nodiscard]] const Season* of(std::string_view driver) const;
  /// In place of its owner's last.
  void put(const Season& season);

  [[nodiscard]] static Seasons read(const Table& table, const Tell& complain);
  [[nodiscard]] std::string text() const;
};

}  // namespace hairpin
