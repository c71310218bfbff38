#include "game/saves/archive.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <iterator>
#include <utility>

#include "core/files.h"
#include "game/replay/replay_file.h"

namespace hairpin {
namespace {

constexpr const char* kept_folder = "replays";
constexpr const char* recent_folder = "replays/recent";
constexpr const char* records_folder = "replays/records";

/// Safe in a file's name on any system.
std::string as_file_name(std::string_view text) {
  constexpr std::size_t most_letters = 64;
  std::string name = lower_case(text.substr(0, most_letters));
  std::ranges::replace_if(
      name,
      [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); },
      '-');
  return name;
}

void for_each_driver_of_records(auto& records, const auto& visit) {
  for (auto& record : records.stages) visit(record.driver);
  for (auto& record : records.best_laps) visit(record.driver);
  for (auto& record : records.events) visit(record.award.standing.driver);
}

void for_each_driver_of_seasons(auto& seasons, const auto& visit) {
  for (auto& season : seasons.all) {
    for (auto& crew : season.party.crews) visit(crew.driver);
  }
}

}  // namespace

Archive::Archive(Storage& storage, const Tell& tell, std::function<std::string()> now)
    : profiles(storage, tell),
      records(storage, tell),
      seasons(storage, tell),
      storage_(storage),
      tell_(tell),
      now_(std::move(now)) {}

std::string Archive::shelve(const std::string& folder, const Replay& replay) {
  const auto lock = storage_.lock();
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
    tell_(fmt::format("{}; the replay is not saved", error.what()));
    return {};
  }
}

void Archive::add_recent(const Replay& replay) {
  const std::string newest = shelve(recent_folder, replay);
  if (newest.empty()) return;
  std::vector<std::string> others = replays_in(recent_folder);
  std::erase(others, newest);  // The clock may have been put back.
  for (; others.size() >= most_recent_replays; others.pop_back()) storage_.remove(others.back());
}

std::string Archive::keep(const Replay& replay) { return shelve(kept_folder, replay); }

Feat Archive::credit(const Replay& replay, int car, bool counts) {
  const Run& run = replay.runs[car];
  const std::string& driver = replay.setup.entries[car].driver;
  const auto lock = storage_.lock();
  profiles.change([&](Profiles& all) {
    Profile& profile = all.enrol(driver);
    profile.stages_finished += run.finished ? 1 : 0;
    profile.driven_m +=
        std::max((unpack(run.poses.back()).at_m - unpack(run.poses.front()).at_m).round(), 0);
  });
  if (!counts || !run.finished) return Feat::none;

  Record record = record_of(replay, car);
  Feat feat = Feat::none;
  std::string beaten_replay;
  const bool saved = records.change([&](Records& all) {
    record.date = today();
    if (record.laps > 1) all.offer_best_lap(record);
    const Record* own = all.best(record.drive_hash, record.laps, driver);
    if (own != nullptr && own->steps() <= record.steps()) return;
    const Record* best = all.best(record.drive_hash, record.laps);
    feat = own == nullptr ? Feat::first_time : Feat::own_best;
    if (best != nullptr && record.steps() < best->steps()) feat = Feat::record;
    if (own != nullptr) beaten_replay = own->replay;
    record.replay = shelve(records_folder, replay);
    all.offer(record);
  });
  if (saved && !record.replay.empty() &&
      std::ranges::count(replays_in(records_folder), beaten_replay) > 0)
    storage_.remove(beaten_replay);
  return feat;
}

bool Archive::knows_driver(const std::string& name) const {
  bool known = std::ranges::count(profiles->drivers, name, &Profile::name) > 0;
  const auto check = [&](const std::string& driver) { known = known || driver == name; };
  for_each_driver_of_records(*records, check);
  for_each_driver_of_seasons(*seasons, check);
  return known;
}

void Archive::rename_driver(const std::string& from, const std::string& to) {
  const auto rename = [&](std::string& driver) {
    if (driver == from) driver = to;
  };
  const auto lock = storage_.lock();
  bool taken = false;  // By another copy of the game, since this one last read the file.
  profiles.change([&](Profiles& all) {
    taken = std::ranges::count(all.drivers, to, &Profile::name) > 0;
    if (taken) return;
    for (Profile& profile : all.drivers) rename(profile.name);
  });
  if (taken) return;
  records.change([&](Records& all) { for_each_driver_of_records(all, rename); });
  seasons.change([&](Seasons& all) { for_each_driver_of_seasons(all, rename); });
}

void Archive::remove_driver(const std::string& name) {
  const auto lock = storage_.lock();
  bool removed = false;
  profiles.change([&](Profiles& all) {
    removed = all.drivers.size() > 1 && std::erase_if(all.drivers, [&](const Profile& profile) {
                                          return profile.name == name;
                                        }) > 0;
  });
  if (!removed) return;
  seasons.change([&](Seasons& saved) {
    std::erase_if(saved.all, [&](const Season& season) { return season.owner() == name; });
  });
}

std::vector<std::string> Archive::replays_in(const std::string& folder) const {
  std::vector<std::string> names = storage_.list(folder);
  std::erase_if(
      names, [](const std::string& name) { return !lower_case(name).ends_with(replay_extension); });
  std::ranges::reverse(names);
  return names;
}

std::vector<std::string> Archive::replays() const {
  std::vector<std::string> names = replays_in(kept_folder);
  std::ranges::copy(replays_in(recent_folder), std::back_inserter(names));
  return names;
}

std::string Archive::bytes_of(const std::string& name) const {
  auto bytes = name.empty() ? std::nullopt : storage_.read(name);
  if (!bytes) throw Error("{}: the replay is gone", storage_.path_of(name));
  return std::move(*bytes);
}

std::shared_ptr<const Replay> Archive::replay(const std::string& name) const {
  return std::make_shared<const Replay>(decode_replay(bytes_of(name), storage_.path_of(name)));
}

void Archive::delete_replay(const std::string& name) {
  storage_.remove(name);
  if (std::ranges::count(replays(), name) > 0)
    throw Error("{}: it cannot be deleted", storage_.path_of(name));
}

Replay Archive::summary(const std::string& name) const {
  return decode_replay_summary(bytes_of(name), storage_.path_of(name));
}

}  // namespace hairpin
