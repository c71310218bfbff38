#pragma once

#include "game/modes/itinerary.h"
#include "game/modes/race_config.h"
#include "game/modes/service.h"
#include "game/rules.h"
#include "game/save/stored_file.h"

namespace hairpin::game {

/// The state that a car carries from one stage to the next.
struct RallyCar {
  content::CarSetup setup;
  content::Damage damage;
};

// The state of a rally. Lists of entrants have the crews first, and then the rivals in their order.

struct RallyProgress {
  std::size_t leg = 0;          ///< The index of the next leg to drive.
  std::vector<int> totals_cs;   ///< Each entrant's total time.
  std::vector<int> retired_on;  ///< See `Standing::retired_on`.
  std::vector<RallyCar> cars;   ///< Each crew's car, after its last visit or turn.

  // The remaining fields describe the current stage.
  std::size_t visits_done = 0;
  std::optional<ServiceOrder> service;  ///< The work ordered in the open visit.
  std::vector<Timing> driven;           ///< The times of the crews that have had their turn.
  std::vector<Timing> raced;  ///< The times of rivals who raced a player on a super special.
  std::shared_ptr<const SavedRun> run;  ///< The unfinished run of the current turn.
  int rules = 0;  ///< The rules under which those times and that run were driven.

  [[nodiscard]] bool is_in_mid_stage() const { return !driven.empty() || run != nullptr; }
};

/// How one rally of a championship ended.
struct RallyResult {
  int rally = 0;  ///< An index into `Season::rallies`.
  std::string winner;
  int place = 1;  ///< The best place of any player.
};

/// The complete saved state of a championship.
struct Season {
  Party party;
  ai::Difficulty difficulty = ai::Level::novice;
  std::uint64_t seed = 0;
  bool from_disc = false;  ///< It uses the stages of the user's CMR2 disc, where the disc has them.
  /// The ids of its countries, in order. They are fixed at its start, whatever is added later.
  std::vector<std::string> rallies = content::ids_of(content::Country::rallies());
  int rally = 0;  ///< An index into `rallies`, or their count once it is over.
  int stages_done = 0;
  std::vector<int> points, wins;  ///< These have an element for each entrant.
  std::vector<RallyResult> results;
  RallyProgress progress;
  bool by_command = false;     ///< It belongs to the `championship` command, and not to a driver.
  bool owner_removed = false;  ///< Any of its crews may continue it.

  [[nodiscard]] const std::string& owner() const { return party.crews.front().driver; }
  [[nodiscard]] int rally_count() const { return static_cast<int>(rallies.size()); }
  /// Returns the id of the country that is being driven, or of the last one once the season is
  /// over.
  [[nodiscard]] const std::string& current_rally() const {
    return is_over() ? rallies.back() : rallies[rally];
  }
  [[nodiscard]] bool is_over() const { return rally == rally_count(); }
  [[nodiscard]] bool has_begun() const { return stages_done > 0 || progress.is_in_mid_stage(); }
  [[nodiscard]] bool has_driver(std::string_view driver) const;
  [[nodiscard]] std::string text() const;
};

/// Every driver's championship, the most recently started first.
struct Seasons {
  static constexpr FileFormat format{"championship.toml", 4};

  /// The name that the `championship` command drives under.
  static constexpr const char* stand_in_name = "Stand-in";

  std::vector<Season> all;
  bool marks_commands = true;  ///< Version 1 did not say which season is the command's.

  /// Returns the season that the driver owns, or null.
  [[nodiscard]] const Season* of(std::string_view driver) const;
  [[nodiscard]] const Season* of_command() const;
  /// Returns the seasons that the driver can continue: their own, and then any whose owner was
  /// removed.
  [[nodiscard]] std::vector<const Season*> open_to(std::string_view driver) const;
  /// Adds a season, and removes the previous one of the same owner or of the command.
  void put(const Season& season);

  [[nodiscard]] static Seasons read(const TomlValue& table, const LogSink& warn);
  [[nodiscard]] std::string text() const;
};

}  // namespace hairpin::game
