#pragma once

#include <cstddef>
#include <string>

namespace hairpin::ui {

/// The pages' interface for changing the files in the user's folder. Its members throw an Error.
class FileProvider {
 public:
  virtual ~FileProvider() = default;

  /// Deletes a stage, a route, a car's file or a backup.
  virtual void remove(const std::string& name) = 0;
  /// Returns a zip of all saves.
  [[nodiscard]] virtual std::string export_saves() = 0;
  /// Writes a file among the backups, under a name that is not taken, and returns its path.
  virtual std::string keep_backup(const std::string& stem, const std::string& zip) = 0;
};

/// What importing an archive of saves would do.
struct SavesPreview {
  std::string file_name;
  std::size_t added = 0, replaced = 0, unchanged = 0;
  bool replaces_progress = false;  ///< Drivers, records or championships would be replaced.
};

}  // namespace hairpin::ui
