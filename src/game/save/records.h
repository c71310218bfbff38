#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/modes/standings.h"
#include "game/modified_car.h"
#include "game/replay/replay.h"
#include "game/rules.h"
#include "game/save/stored_file.h"

namespace hairpin::game {

/// One driver's best time on a stage.
struct Record {
  std::string stage, stage_name;
  std::uint64_t drive_hash = 0;
  int laps = 1;
  content::Handling handling = content::Handling::classic;
  std::uint64_t modified_car = 0;  ///< See `modified_car_hash`.
  int rules = rules_of(handling);
  std::string driver, car;
  bool terminal_damage = true;
  bool automatic = true;
  content::Weather weather = content::Weather::clear;
  std::vector<std::int32_t> splits_cs;  ///< The last is the finish.
  std::string date;
  /// The file's name in the user's folder, or empty if it could not be written.
  std::string replay;

  [[nodiscard]] int time_cs() const { return splits_cs.back(); }
  /// A record that was set under other rules does not compete with current ones.
  [[nodiscard]] bool has_older_rules() const { return rules != rules_of(handling); }
  [[nodiscard]] bool competes_with(const Record& other) const {
    return drive_hash == other.drive_hash && laps == other.laps && handling == other.handling &&
           modified_car == other.modified_car && rules == other.rules;
  }
};

/// Returns the record that car number `car` would set. The car must have finished.
[[nodiscard]] Record record_of(const Replay& replay, int car);

/// One of the five best results of an event at a difficulty.
struct EventRecord {
  Award award;
  content::Handling handling = content::Handling::classic;
  int rules = rules_of(handling);
  bool terminal_damage = true;
  std::string date;

  [[nodiscard]] bool competes_with(const EventRecord& other) const {
    return award.event == other.award.event && award.difficulty == other.award.difficulty &&
           handling == other.handling && award.modified_car == other.award.modified_car &&
           rules == other.rules;
  }
};

struct Records {
  static constexpr FileFormat format{"records.toml", 2};

  std::vector<Record> stages;
  std::vector<Record> best_laps;    ///< There is one for each circuit, with that lap's splits.
  std::vector<EventRecord> events;  ///< The best is first.

  /// Returns the best record that competes with `like`, of `driver` or of anyone if that is empty.
  [[nodiscard]] const Record* best(const Record& like, std::string_view driver = {}) const;
  /// Replaces that driver's best if `record` is faster, and returns true if it did.
  bool keep_if_best(const Record& record);
  /// Keeps the fastest lap of a race, if no lap of that circuit was faster.
  void offer_best_lap(const Record& race);
  void keep_if_best(const EventRecord& result);
  [[nodiscard]] const Record* best_lap(const Record& like) const;

  [[nodiscard]] static Records read(const TomlValue& table, const LogSink& warn);
  [[nodiscard]] std::string text() const;
};

}  // namespace hairpin::game
