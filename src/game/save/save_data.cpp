#include "game/save/save_data.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <iterator>
#include <map>
#include <optional>
#include <utility>

#include "content/content_provider.h"
#include "core/hash.h"
#include "core/io/files.h"
#include "core/io/toml_transfer.h"
#include "game/car_class.h"
#include "game/replay/replay_file.h"

namespace hairpin::game {
namespace {

constexpr const char* kept_folder = "replays";
constexpr const char* recent_folder = "replays/recent";
constexpr const char* records_folder = "replays/records";
/// A rename changes three files. This write-ahead journal exists until all three are written.
constexpr const char* rename_journal = "rename.toml";
constexpr int rename_journal_version = 1;

struct RenameJournal {
  int version = rename_journal_version;
  std::string from, to;
};

void transfer_rename_journal(const TomlTransfer& io, RenameJournal& journal) {
  io["version"].integer(journal.version);
  if (journal.version != rename_journal_version) return;
  io["from"].text(journal.from);
  io["to"].text(journal.to);
}

/// Returns nothing if the file cannot be read.
std::optional<std::uint64_t> hash_of_file(const Storage& storage, const std::string& name) {
  try {
    const std::optional<std::string> bytes = storage.read(name);
    return bytes ? std::optional(hash_text(*bytes)) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Returns a form of `text` that is safe in a file name on any system.
std::string as_file_name(std::string_view text) {
  constexpr std::size_t max_letters = 64;
  std::string name = lower_case(text.substr(0, max_letters));
  std::ranges::replace_if(
      name,
      [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); },
      '-');
  return name;
}

void for_each_driver_of_records(auto& records, const auto& visit) {
  for (auto& record : records.stages) visit(record.driver);
  for (auto& record : records.best_laps) visit(record.driver);
  for (auto& medal : records.medals) visit(medal.driver);
  for (auto& record : records.events) visit(record.award.standing.driver);
}

void for_each_driver_of_seasons(auto& seasons, const auto& visit) {
  for (auto& season : seasons.all) {
    if (season.by_command) continue;
    for (auto& crew : season.party.crews) visit(crew.driver);
  }
}

}  // namespace

SaveData::SaveData(Storage& storage, const LogSink& log, std::function<std::string()> now)
    : profiles(storage, log),
      records(storage, log),
      seasons(storage, log),
      storage_(storage),
      log_(log),
      now_(std::move(now)),
      recent_(storage, log) {
  mark_command_season();
  find_classes_of_car_files();
  finish_rename();
}

std::shared_ptr<void> SaveData::lock() {
  static_cast<void>(seasons.is_saved());  // This waits for a background save, which needs the lock.
  return storage_.lock();
}

std::string SaveData::write_replay(const std::string& folder, const Replay& replay) {
  const auto guard = lock();
  const std::vector<std::string> taken = replays_in(folder);
  std::string name;
  for (int number = 1; name.empty() || std::ranges::count(taken, name) > 0; ++number) {
    name = fmt::format("{}/{}_{}_{}{}", folder, as_file_name(now_()), number,
                       as_file_name(replay.stage_id), replay_extension);
  }
  try {
    storage_.replace(name, encode_replay(replay));
    return name;
  } catch (const Error& error) {
    log_(fmt::format("{}; the replay is not saved", error.what()));
    return {};
  }
}

void SaveData::add_recent(const Replay& replay) {
  const auto guard = lock();
  const std::string newest = write_replay(recent_folder, replay);
  if (newest.empty()) return;
  const std::vector<std::string> present = replays_in(recent_folder);
  recent_.change([&](RecentReplays& recent) {
    std::erase_if(recent.files, [&](const RecentReplays::File& file) {
      return file.name == newest || std::ranges::count(present, file.name) == 0;
    });
    if (const auto hash = hash_of_file(storage_, newest)) recent.files.push_back({newest, *hash});
    for (; recent.files.size() > max_recent_replays; recent.files.erase(recent.files.begin())) {
      const RecentReplays::File& oldest = recent.files.front();
      if (hash_of_file(storage_, oldest.name) == oldest.hash) storage_.remove(oldest.name);
    }
  });
}

std::string SaveData::keep(const Replay& replay) {
  const auto guard = lock();
  const std::string ending = fmt::format("_{}{}", as_file_name(replay.stage_id), replay_extension);
  const std::uint64_t hash = hash_text(encode_replay(replay));
  for (const std::string& name : replays_in(kept_folder)) {
    if (name.ends_with(ending) && hash_of_file(storage_, name) == hash) return name;
  }
  return write_replay(kept_folder, replay);
}

RecordResult SaveData::save_record_and_stats(const Replay& replay, int car, bool counts) {
  const Run& run = replay.runs[car];
  const std::string& driver = replay.setup.entries[car].driver;
  const auto guard = lock();
  profiles.change([&](Profiles& all) {
    Profile& profile = all.find_or_add(driver);
    profile.stages_finished += run.finished ? 1 : 0;
    profile.driven_m +=
        std::max((unpack(run.poses.back()).at_m - unpack(run.poses.front()).at_m).round(), 0);
  });
  if (!counts || !run.finished) return RecordResult::none;

  Record record = record_of(replay, car);
  RecordResult record_result = RecordResult::none;
  std::optional<Record> beaten;
  const bool saved = records.change([&](Records& all) {
    record.date = today();
    if (record.laps > 1) all.offer_best_lap(record);
    const Record* own = all.best(record, driver);
    if (own != nullptr && own->time_cs() <= record.time_cs()) return;
    const Record* best = all.best(record);
    record_result = own == nullptr ? RecordResult::first_time : RecordResult::own_best;
    if (best != nullptr && record.time_cs() < best->time_cs()) record_result = RecordResult::record;
    if (own != nullptr) beaten = *own;
    record.replay = write_replay(records_folder, replay);
    all.keep_if_best(record);
  });
  if (saved && beaten && !record.replay.empty()) remove_replay_of(*beaten);
  return record_result;
}

/// Deletes a beaten record's replay, if the file still holds that run and no other record needs it.
void SaveData::remove_replay_of(const Record& beaten) {
  if (std::ranges::count(replays_in(records_folder), beaten.replay) == 0 ||
      std::ranges::count(records->stages, beaten.replay, &Record::replay) > 0)
    return;
  try {
    const Replay found = summary(beaten.replay);
    const auto is_its_run = [&](const Run& run) {
      return std::ranges::equal(run.splits_cs, beaten.splits_cs);
    };
    if (found.drive_hash == beaten.drive_hash && std::ranges::any_of(found.runs, is_its_run))
      storage_.remove(beaten.replay);
  } catch (const Error&) {
    return;  // It is not the file that the game wrote.
  }
}

bool SaveData::knows_driver(const std::string& name) const {
  bool known = std::ranges::count(profiles->drivers, name, &Profile::name) > 0;
  const auto check = [&](const std::string& driver) { known = known || driver == name; };
  for_each_driver_of_records(*records, check);
  for_each_driver_of_seasons(*seasons, check);
  return known;
}

bool SaveData::rename_driver(const std::string& from, const std::string& to) {
  const auto guard = lock();
  finish_rename();
  profiles.refresh();
  records.refresh();
  seasons.refresh();
  if (knows_driver(to)) return false;
  try {
    if (!profiles.is_saved() || !records.is_saved() || !seasons.is_saved())
      throw Error("the drivers, records or championships cannot be saved");
    storage_.replace(rename_journal,
                     to_toml(RenameJournal{.from = from, .to = to}, transfer_rename_journal));
    finish_rename();
  } catch (const Error& error) {
    log_(fmt::format("{}; the name stays", error.what()));
  }
  return true;
}

/// Every step is idempotent, so the next launch completes a rename that was interrupted.
void SaveData::finish_rename() {
  try {
    if (!storage_.read(rename_journal)) return;
    const auto guard = lock();
    const std::optional<std::string> text = storage_.read(rename_journal);
    if (!text) return;
    const RenameJournal journal = from_toml(
        TomlValue::parse(*text, storage_.path_of(rename_journal)), transfer_rename_journal);
    if (journal.version != rename_journal_version) return;
    const auto rename = [&](std::string& driver) {
      if (driver == journal.from) driver = journal.to;
    };
    profiles.change([&](Profiles& all) {
      if (std::ranges::count(all.drivers, journal.to, &Profile::name) > 0) return;
      for (Profile& profile : all.drivers) rename(profile.name);
    });
    records.change([&](Records& all) { for_each_driver_of_records(all, rename); });
    seasons.change([&](Seasons& all) { for_each_driver_of_seasons(all, rename); });
    if (profiles.is_saved() && records.is_saved() && seasons.is_saved())
      storage_.remove(rename_journal);
  } catch (const Error& error) {
    log_(error.what());
  }
}

/// Version 1 stored the `championship` command's season under a driver's name that a player may
/// have too. They differ in that the command makes no profile, and has a short, typed seed, whereas
/// the menus draw 64 random bits.
void SaveData::mark_command_season() {
  const auto is_commands = [this](const Season& season) {
    const bool is_a_driver =
        std::ranges::count(profiles->drivers, Seasons::stand_in_name, &Profile::name) > 0;
    return season.owner() == Seasons::stand_in_name && season.party.crews.size() == 1 &&
           (!is_a_driver || season.seed >> 40 == 0);
  };
  if (seasons->marks_commands || std::ranges::none_of(seasons->all, is_commands)) return;
  seasons.change([&](Seasons& saved) {
    if (std::exchange(saved.marks_commands, true)) return;
    for (Season& season : saved.all) season.by_command = is_commands(season);
  });
}

/// Before version 3, a record did not have its class. A car file's is found in the record's replay.
void SaveData::find_classes_of_car_files() {
  std::map<std::string, std::string> by_replay, by_car;
  for (const Record& record : records->stages) {
    if (!content::is_users_car(record.car_class)) continue;
    try {
      const std::shared_ptr<const Replay> found = replay(record.replay);
      for (std::size_t car = 0; car < found->runs.size(); ++car) {
        if (const auto& packed = found->runs[car].packed_car;
            packed && found->setup.entries[car].car == record.car)
          by_car[record.car] = by_replay[record.replay] = packed->class_name;
      }
    } catch (const Error&) {
      continue;  // The record stays in a class of its own.
    }
  }
  if (by_replay.empty()) return;
  records.change([&](Records& all) {
    for (Record& record : all.stages) {
      if (record.car_class == record.car && by_replay.contains(record.replay))
        record.car_class = by_replay[record.replay];
    }
    for (Record& lap : all.best_laps) {
      if (by_car.contains(lap.car_class)) lap.car_class = by_car[lap.car_class];
    }
  });
}

bool SaveData::remove_driver(const std::string& name) {
  const auto guard = lock();
  profiles.refresh();
  const std::vector<Profile>& drivers = profiles->drivers;
  if (drivers.size() < 2 || std::ranges::count(drivers, name, &Profile::name) == 0) return true;
  // The championships come first, so that none is left under a name that nobody has.
  Seasons before;
  const bool was_saved = seasons.change([&](Seasons& saved) {
    before = saved;
    for (Season& season : saved.all) {
      if (season.has_driver(name) && season.owner() == name) season.owner_removed = true;
    }
    std::erase_if(saved.all, [&](const Season& season) {
      const auto stays_in_it = [&](const Profile& other) {
        return other.name != name && season.has_driver(other.name);
      };
      return season.owner_removed &&
             (season.is_over() || std::ranges::none_of(drivers, stays_in_it));
    });
  });
  if (!was_saved) {
    // A failed change stays in memory, where the next save would write it.
    seasons.change([&](Seasons& saved) { saved = before; });
    return false;
  }
  profiles.change([&](Profiles& all) {
    std::erase_if(all.drivers, [&](const Profile& profile) { return profile.name == name; });
  });
  return true;
}

std::vector<std::string> SaveData::replays_in(const std::string& folder) const {
  std::vector<std::string> names = storage_.list(folder);
  std::erase_if(
      names, [](const std::string& name) { return !lower_case(name).ends_with(replay_extension); });
  std::ranges::reverse(names);
  return names;
}

std::vector<std::string> SaveData::replays() const {
  std::vector<std::string> names = replays_in(kept_folder);
  std::ranges::copy(replays_in(recent_folder), std::back_inserter(names));
  return names;
}

std::string SaveData::bytes_of(const std::string& name) const {
  auto bytes = name.empty() ? std::nullopt : storage_.read(name);
  if (!bytes) throw Error("{}: the replay is gone", storage_.path_of(name));
  return std::move(*bytes);
}

std::shared_ptr<const Replay> SaveData::replay(const std::string& name) const {
  return std::make_shared<const Replay>(decode_replay(bytes_of(name), storage_.path_of(name)));
}

void SaveData::delete_replay(const std::string& name) {
  storage_.remove(name);
  if (std::ranges::count(replays(), name) > 0)
    throw Error("{}: it cannot be deleted", storage_.path_of(name));
}

Replay SaveData::summary(const std::string& name) const {
  return decode_replay_summary(bytes_of(name), storage_.path_of(name));
}

}  // namespace hairpin::game
