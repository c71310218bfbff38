#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "game/save/profiles.h"
#include "game/save/recent_replays.h"
#include "game/save/records.h"
#include "game/save/saved_seasons.h"

namespace hairpin::game {

/// How a run compares with the existing records.
enum class RecordResult : std::uint8_t { none, first_time, own_best, record };

/// All save data: the drivers, their records, their championships and their replays.
class SaveData {
 public:
  static constexpr std::size_t max_recent_replays = 50;

  /// Borrows the storage. `now` returns the date and time, such as 2000-06-09 14:30:00.
  SaveData(Storage& storage, const LogSink& log, std::function<std::string()> now);

  Stored<Profiles> profiles;
  Stored<Records> records;
  SavedSeasons seasons;

  /// Stops other copies of the game from saving until the returned lock is destroyed.
  [[nodiscard]] std::shared_ptr<void> lock();

  /// Adds a recent replay. Beyond the limit, the oldest one that the game wrote is deleted.
  void add_recent(const Replay& replay);
  /// Saves a replay permanently, unless it is kept already. Returns its file's name, which is empty
  /// if it could not be written.
  std::string keep(const Replay& replay);
  /// Adds the run of car number `car` to its driver's statistics. If it `counts` and is a best
  /// time, it is saved as a record, with its replay.
  RecordResult save_record_and_stats(const Replay& replay, int car, bool counts);

  /// Returns true if a driver, a record or a saved championship has that name.
  [[nodiscard]] bool knows_driver(const std::string& name) const;
  /// Renames a driver in the profiles, records and championships, but not in replays. Does nothing,
  /// and returns false, if `to` is already known.
  bool rename_driver(const std::string& from, const std::string& to);
  /// Removes a driver with their medals, and any championship that no other driver is in. Their
  /// records are kept, and the last driver is never removed. Returns false, and changes nothing, if
  /// the championships cannot be saved.
  bool remove_driver(const std::string& name);

  /// Returns the names of the kept replays and then the recent ones, each newest first.
  [[nodiscard]] std::vector<std::string> replays() const;
  /// These throw an Error that names the file.
  [[nodiscard]] std::shared_ptr<const Replay> replay(const std::string& name) const;
  [[nodiscard]] Replay summary(const std::string& name) const;
  /// `name` must be one of `replays()`.
  void delete_replay(const std::string& name);

  [[nodiscard]] std::string today() const { return now_().substr(0, sizeof "2000-06-09" - 1); }

 private:
  void finish_rename();
  void mark_command_season();
  void find_classes_of_car_files();
  void remove_replay_of(const Record& beaten);
  std::string write_replay(const std::string& folder, const Replay& replay);
  [[nodiscard]] std::vector<std::string> replays_in(const std::string& folder) const;
  [[nodiscard]] std::string bytes_of(const std::string& name) const;

  Storage& storage_;
  LogSink log_;
  std::function<std::string()> now_;
  Stored<RecentReplays> recent_;
};

}  // namespace hairpin::game
