#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/medal_tier.h"
#include "game/modes/standings.h"
#include "game/modified_car.h"
#include "game/replay/replay.h"
#include "game/rules.h"
#include "game/save/stored_file.h"

namespace hairpin::game {

/// Returns true if it rains or snows on any part of the stage.
[[nodiscard]] inline bool is_wet(const content::Conditions& conditions) {
  return conditions.wetness_at(0.5_fx) > 0_fx;
}

/// One driver's best time on a stage, in one class of car, in the wet or the dry.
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
  std::string car_class;  ///< See `record_class_of`.
  bool wet = false;

  [[nodiscard]] int time_cs() const { return splits_cs.back(); }
  /// A record that was set under other rules does not compete with current ones.
  [[nodiscard]] bool has_older_rules() const { return rules != rules_of(handling); }
  [[nodiscard]] bool competes_with(const Record& other) const {
    return drive_hash == other.drive_hash && laps == other.laps && handling == other.handling &&
           car_class == other.car_class && modified_car == other.modified_car && wet == other.wet &&
           rules == other.rules;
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

/// One driver's best medal on a stage in one weather, with that weather's medal times.
struct StageMedal {
  std::string stage;
  std::uint64_t drive_hash = 0;
  int laps = 1;
  content::Handling handling = content::Handling::classic;
  std::string car_class;
  std::uint64_t modified_car = 0;
  int wetness_percent = 0;  ///< The road's, half way through the stage.
  std::string driver;
  int rules = rules_of(handling);  ///< The times are from these rules. The medal outlasts them.
  MedalTimes times_cs{};
  std::optional<MedalTier> won;

  /// Returns true if both are of one class, model and number of laps, and both wet or both dry.
  [[nodiscard]] bool shares_category(const StageMedal& other) const {
    return laps == other.laps && handling == other.handling && car_class == other.car_class &&
           modified_car == other.modified_car &&
           (wetness_percent > 0) == (other.wetness_percent > 0);
  }
};

[[nodiscard]] inline int wetness_percent_of(const content::Conditions& conditions) {
  return (conditions.wetness_at(0.5_fx) * 100).round();
}

struct Records {
  static constexpr FileFormat format{"records.toml", 3};

  std::vector<Record> stages;
  std::vector<Record> best_laps;    ///< There is one for each circuit, with that lap's splits.
  std::vector<EventRecord> events;  ///< The best is first.
  std::vector<StageMedal> medals;   ///< The one that was driven for last is last.

  /// Returns the best record that competes with `like`, of `driver` or of anyone if that is empty.
  [[nodiscard]] const Record* best(const Record& like, std::string_view driver = {}) const;
  /// Replaces that driver's best if `record` is faster, and returns true if it did.
  bool keep_if_best(const Record& record);
  /// Keeps the fastest lap of a race, if no lap of that circuit was faster.
  void offer_best_lap(const Record& race);
  void keep_if_best(const EventRecord& result);
  [[nodiscard]] const Record* best_lap(const Record& like) const;
  /// Stores a result's medal times, and its medal unless the driver has a better one.
  void keep_medal(StageMedal result);
  /// Returns the medal of `like`'s driver in its category, and the times for its wetness. If its
  /// `drive_hash` is 0, the road is the one that was last driven under its `stage` id.
  [[nodiscard]] MedalStanding medal_standing(const StageMedal& like) const;

  [[nodiscard]] static Records read(const TomlValue& table, const LogSink& warn);
  [[nodiscard]] std::string text() const;
};

}  // namespace hairpin::game
