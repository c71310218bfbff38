#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/storage.h"
#include "ui/settings.h"

// One zip holds all of a player's saves, so that they can move between machines and browsers.
namespace hairpin::app {

/// It is an archive's first member, and marks it as ours.
inline constexpr std::string_view save_archive_marker = "hairpin-saves.toml";

/// Returns the archive's bytes. Throws an Error if a file cannot be read, or if they are too large.
[[nodiscard]] std::string export_saves(Storage& storage);

/// Writes a zip among the backups, under a name that is not taken, and returns that name.
std::string write_backup(Storage& storage, const std::string& stem, std::string_view zip);

class SaveArchive {
 public:
  /// Returns nothing if the zip is not one of saves. Throws an Error that names the file if it is
  /// damaged, or from a newer version.
  [[nodiscard]] static std::optional<SaveArchive> open(std::string_view bytes,
                                                       const std::string& file_name);

  struct Changes {
    std::vector<std::string> added, replaced;
    std::size_t unchanged = 0;
  };
  [[nodiscard]] Changes changes_to(const Storage& storage) const;

  /// Writes every file but the settings. What it replaces is first saved as another archive, whose
  /// name it returns, or else an empty name. If a file cannot be written, it puts back
  /// the others and throws an Error.
  std::string import_into(Storage& storage, const std::string& now) const;
  /// Takes the archive's settings, apart from those that belong to one machine.
  void merge_settings_into(ui::Settings& settings) const;

 private:
  [[nodiscard]] bool would_change(const std::string& name, const std::string& present) const;

  std::map<std::string, std::string> files_;
};

}  // namespace hairpin::app
