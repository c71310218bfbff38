#pragma once

#include "game/modes/itinerary.h"
#include "game/modes/race_config.h"
#include "game/modes/service.h"
#include "game/save/stored_file.h"

namespace hairpin::game {

/// What a car takes from one stage to the next.
struct RallyCar {
  content::CarSetup setup;
  content::Damage damage;
};

// Lists of entrants have the crews first, and then the rivals in their order.

struct RallyProgress {
  std::size_t leg = 0;         ///< The next to be driven.
  std::vector<int> totals_cs;  ///< Of each entrant.
  std::vector<RallyCar> cars;  ///< Of each crew, after its last visit or turn.

  // Of the present stage.
  std::size_t visits_done = 0;
  std::optional<ServiceOrder> service;  ///< Of the visit that is open.
  std::vector<Timing> driven;           ///< By the crews that have had their turn.
  std::vector<Timing> raced;            ///< By rivals on the road of a super special.
  std::shared_ptr<const SavedRun> run;  ///< Of the turn that is under way.
};

/// A championship, at any moment.
struct Season {
  Party party;
  ai::Difficulty difficulty = ai::Difficulty::novice;
  std::uint64_t seed = 0;
  bool from_disc = false;  ///< Its stages are those of the user's CMR2, as far as that has them.
  /// The ids of its countries, in order. They are fixed at its start, whatever is added later.
  std::vector<std::string> rallies = content::ids_of(content::Country::rallies());
  int rally = 0;  ///< An index into `rallies`, or their count once it is over.
  int stages_done = 0;
  std::vector<int> points, wins;  ///< Of each entrant.
  RallyProgress progress;
  bool by_command = false;     ///< It is the `championship` command's, and no driver's.
  bool owner_removed = false;  ///< Any of its crews may go on with it.

  [[nodiscard]] const std::string& owner() const { return party.crews.front().driver; }
  [[nodiscard]] int rally_count() const { return static_cast<int>(rallies.size()); }
  /// The id of the country that is being driven, or of the last one once the season is over.
  [[nodiscard]] const std::string& current_rally() const {
    return is_over() ? rallies.back() : rallies[rally];
  }
  [[nodiscard]] bool is_over() const { return rally == rally_count(); }
  [[nodiscard]] bool has_begun() const {
    return stages_done > 0 || !progress.driven.empty() || progress.run != nullptr;
  }
  [[nodiscard]] bool has_driver(std::string_view driver) const;
  [[nodiscard]] std::string text() const;
};

/// Each driver's championship, the last one begun first.
struct Seasons {
  static constexpr FileFormat format{"championship.toml", 2};

  /// The name that the `championship` command drives under.
  static constexpr const char* stand_in_name = "Stand-in";

  std::vector<Season> all;
  bool marks_commands = true;  ///< Version 1 did not say which season is the command's.

  /// The one that the driver owns.
  [[nodiscard]] const Season* of(std::string_view driver) const;
  [[nodiscard]] const Season* of_command() const;
  /// Those that the driver can go on with: their own, and then those that were left to them.
  [[nodiscard]] std::vector<const Season*> open_to(std::string_view driver) const;
  /// In place of its owner's last, or the command's.
  void put(const Season& season);

  [[nodiscard]] static Seasons read(const TomlValue& table, const LogSink& complain);
  [[nodiscard]] std::string text() const;
};

}  // namespace hairpin::game
