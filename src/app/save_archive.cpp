#include "app/save_archive.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <iterator>
#include <limits>
#include <utility>

#include "club/membership.h"
#include "core/error.h"
#include "core/io/files.h"
#include "formats/charset.h"
#include "formats/zip.h"
#include "game/save/save_data.h"

namespace hairpin::app {
namespace {

constexpr int save_archive_version = 1;
constexpr std::size_t max_archived_files = 20'000;
constexpr std::array saved_folders{"cars",     "club",    "drafts", "languages", "notes",
                                   "received", "replays", "roads",  "stages",    "voices"};

/// No other name is written, so an archive cannot reach outside the user's folder.
bool is_saved_name(std::string_view name) {
  const auto is_odd = [](unsigned char letter) { return letter < ' ' || letter == '\\'; };
  const bool is_temporary = name.ends_with(".bak") || name.ends_with(".new");
  if (std::ranges::any_of(name, is_odd) || is_temporary || name.starts_with('.') ||
      name.ends_with('/') || name.find("/.") != std::string_view::npos)
    return false;
  const std::size_t slash = name.find('/');
  if (slash != std::string_view::npos)
    return std::ranges::count(saved_folders, name.substr(0, slash)) > 0;
  // Windows and macOS would take "Settings.toml" for the settings, and Windows "c:" for a drive.
  const std::string lower = lower_case(name);
  if (lower == ui::Settings::format.name) return name == lower;
  return name.ends_with(".toml") && name.find(':') == std::string_view::npos &&
         lower != "rename.toml" && lower != save_archive_marker;
}

/// Undoes what the tools of Windows do to a member's name when they repack an archive.
std::string member_path_of(std::string name) {
  if (formats::to_utf8(name, "UTF-8") != name) name = formats::to_utf8(name, "CP437");
  std::ranges::replace(name, '\\', '/');
  return name;
}

/// On Windows, this replaces the characters that a file's name cannot have.
std::string writable_name_of(std::string name) {
  if constexpr (std::filesystem::path::preferred_separator != '/') {
    constexpr std::string_view reserved = R"(<>:"|?*)";
    std::ranges::replace_if(
        name, [&](char letter) { return reserved.find(letter) != std::string_view::npos; }, '-');
  }
  return name;
}

/// An archive that was unpacked and packed again usually has its files in a folder.
bool is_marker_in_any_folder(std::string_view name) {
  return name.substr(name.find_last_of("/\\") + 1) == save_archive_marker;
}

TomlValue parse_quietly(const std::string& text, const std::string& name) {
  return TomlValue::parse_leniently(text, name, [](const std::string&) {});
}

bool is_newer_than(const TomlValue& table, int version) {
  return table.has("version") &&
         table["version"].integer(1, std::numeric_limits<int>::max()) > version;
}

/// The game could neither read nor save such a file once it had taken the place of its own.
bool has_newer_saves(const std::map<std::string, std::string>& files) {
  constexpr std::array versioned{game::Profiles::format, game::Records::format,
                                 game::Seasons::format, game::RecentReplays::format,
                                 club::Membership::format};
  return std::ranges::any_of(versioned, [&](const game::FileFormat& format) {
    const auto file = files.find(format.name);
    return file != files.end() &&
           is_newer_than(parse_quietly(file->second, format.name), format.version);
  });
}

/// Each is a file's name, and the bytes that it had, if it existed.
using FormerFiles = std::vector<std::pair<std::string, std::optional<std::string>>>;

/// Returns false if a file cannot be put back.
bool roll_back(Storage& storage, const FormerFiles& former) {
  // The new files go first, because the disk may be full.
  for (const auto& [name, bytes] : former) {
    if (!bytes) storage.remove(name);
  }
  try {
    for (const auto& [name, bytes] : former) {
      if (bytes) storage.replace(name, *bytes);
    }
  } catch (const Error&) {
    return false;
  }
  return true;
}

std::string archive_of(const Storage& storage, const std::vector<std::string>& names) {
  if (names.size() > max_archived_files)
    throw Error("an archive of saves may hold at most {} files", max_archived_files);
  std::vector<formats::ZipMember> members{
      {std::string(save_archive_marker), fmt::format("version = {}\n", save_archive_version)}};
  std::size_t total_bytes = 0;
  for (const std::string& name : names) {
    std::optional<std::string> bytes = storage.read(name);
    if (!bytes) continue;
    total_bytes += bytes->size();
    // The rest is left for the zip's own records.
    if (total_bytes > max_file_bytes / 100 * 95)
      throw Error("your files are too large for an archive of {} MB; delete some replays or cars",
                  max_file_bytes >> 20);
    members.push_back({name, std::move(bytes)});
  }
  return formats::zip(members);
}

ui::Settings settings_in(const std::string& text) {
  return ui::Settings::read(parse_quietly(text, ui::Settings::format.name),
                            [](const std::string&) {});
}

}  // namespace

std::string export_saves(Storage& storage) {
  const auto lock = storage.lock();
  std::vector<std::string> names = storage.list("");
  for (const char* folder : saved_folders)
    std::ranges::copy(storage.list_below(folder), std::back_inserter(names));
  std::erase_if(names, [](const std::string& name) { return !is_saved_name(name); });
  return archive_of(storage, names);
}

std::string write_backup(Storage& storage, const std::string& stem, std::string_view zip) {
  const std::vector<std::string> taken = storage.list("backups");
  std::string name = fmt::format("backups/{}.zip", stem);
  for (int number = 2; std::ranges::count(taken, name) > 0; ++number)
    name = fmt::format("backups/{}-{}.zip", stem, number);
  // An archive may hold the key of a club's member.
  storage.create_private_folder("backups");
  storage.replace(name, zip);
  return name;
}

std::optional<SaveArchive> SaveArchive::open(std::string_view bytes, const std::string& file_name) {
  if (!bytes.starts_with("PK")) return std::nullopt;
  const std::vector<formats::ZipMember> markers =
      formats::unzip(bytes, file_name, is_marker_in_any_folder);
  if (markers.empty()) return std::nullopt;
  const formats::ZipMember& marker = *std::ranges::min_element(
      markers, {}, [](const formats::ZipMember& member) { return member.name.size(); });
  const std::string folder =
      member_path_of(marker.name.substr(0, marker.name.size() - save_archive_marker.size()));

  SaveArchive archive;
  for (formats::ZipMember& member :
       formats::unzip(bytes, file_name, [](std::string_view) { return true; })) {
    std::string name = member_path_of(member.name);
    if (!name.starts_with(folder)) continue;
    name.erase(0, folder.size());
    if (name != save_archive_marker && !is_saved_name(name)) continue;
    if (!member.bytes) throw Error("{}: {} is damaged in it", file_name, name);
    if (name != save_archive_marker)
      archive.files_[writable_name_of(name)] = std::move(*member.bytes);
  }
  if (is_newer_than(TomlValue::parse(marker.bytes.value_or(""), file_name), save_archive_version) ||
      has_newer_saves(archive.files_))
    throw Error("{}: it is from a newer version of Hairpin", file_name);
  if (archive.files_.size() > max_archived_files)
    throw Error("{}: it holds more than {} files", file_name, max_archived_files);
  // Settings that cannot be read must fail now, before anything is written.
  ui::Settings trial;
  archive.merge_settings_into(trial);
  return archive;
}

bool SaveArchive::would_change(const std::string& name, const std::string& present) const {
  if (name != ui::Settings::format.name) return present != files_.at(name);
  const ui::Settings before = settings_in(present);
  ui::Settings after = before;
  merge_settings_into(after);
  return after != before;
}

SaveArchive::Changes SaveArchive::changes_to(const Storage& storage) const {
  Changes changes;
  for (const auto& [name, bytes] : files_) {
    const std::optional<std::string> present = storage.read(name);
    if (!present) {
      changes.added.push_back(name);
    } else if (would_change(name, *present)) {
      changes.replaced.push_back(name);
    } else {
      ++changes.unchanged;
    }
  }
  return changes;
}

std::string SaveArchive::import_into(Storage& storage, const std::string& now) const {
  const auto lock = storage.lock();
  Changes changes = changes_to(storage);
  std::string backup;
  if (!changes.replaced.empty())
    backup = write_backup(storage, "before-import-" + now.substr(0, now.find(' ')),
                          archive_of(storage, changes.replaced));
  std::vector<std::string> names = std::move(changes.added);
  std::ranges::copy(changes.replaced, std::back_inserter(names));
  std::erase(names, ui::Settings::format.name);
  // A record's replay is written before the record, as when it was set.
  std::ranges::stable_partition(
      names, [](const std::string& name) { return name.find('/') != std::string::npos; });
  FormerFiles former;
  try {
    for (const std::string& name : names) {
      if (name.starts_with("club/")) storage.create_private_folder("club");
      std::optional<std::string> bytes = storage.read(name);
      storage.replace(name, files_.at(name));
      former.emplace_back(name, std::move(bytes));
    }
  } catch (const Error& error) {
    if (roll_back(storage, former)) throw Error("{}; nothing was imported", error.what());
    throw Error("{}; only a part was imported, and what it replaced is in {}", error.what(),
                storage.path_of(backup));
  }
  return backup;
}

void SaveArchive::merge_settings_into(ui::Settings& settings) const {
  const auto file = files_.find(ui::Settings::format.name);
  if (file == files_.end()) return;
  const ui::Settings theirs = settings_in(file->second);
  // The others are about this machine's screen, its wheel's strength, its discs and its network.
  constexpr std::array portable_sections{"sound", "display", "cockpit"};
  for (const ui::Option& option : ui::all_options()) {
    if (std::ranges::count(portable_sections, std::string_view(option.section)) > 0)
      option.set(settings, option.get(theirs));
  }
  if (theirs.voice.find(':') == std::string::npos) settings.voice = theirs.voice;
  if (theirs.language.find(':') == std::string::npos) settings.language = theirs.language;
  // A browser's untouched controls must not wipe out a wheel's calibration.
  if (theirs.bindings != ui::Settings().bindings) settings.bindings = theirs.bindings;
  if (theirs.menu_bindings != input::MenuBindings::defaults())
    settings.menu_bindings = theirs.menu_bindings;
}

}  // namespace hairpin::app
