#pragma once

#include <string>
#include <vector>

#include "ui/check_report.h"

namespace hairpin::ui {

/// The pages' interface to the user's copies of other games.
class DiscProvider {
 public:
  struct Folder {
    std::vector<std::string> folders, images;  ///< These are sorted paths.
    bool holds_copy = false;
    std::string parent;  ///< Above a drive is the empty path, whose folders are the drives.
  };

  virtual ~DiscProvider() = default;

  /// Returns the titles of the games that can be read.
  [[nodiscard]] virtual std::string titles() const = 0;
  /// Returns the folders and disc images in use.
  [[nodiscard]] virtual const std::vector<std::string>& paths() const = 0;
  /// Throws an Error, and changes nothing, if one of the paths holds no copy of a game.
  virtual void use(const std::vector<std::string>& paths) = 0;

  /// Searches the usual install and mount locations for copies.
  [[nodiscard]] virtual std::vector<std::string> search() const = 0;
  [[nodiscard]] virtual std::string home_folder() const = 0;
  [[nodiscard]] virtual Folder list_folder(const std::string& folder) const = 0;

  /// Throws an Error if the copy has gone.
  virtual const CheckReport& begin_check() = 0;
  /// Checks one more item. After the last it writes the report, and returns the report's path.
  virtual std::string check_next_item() = 0;

  /// Returns the names of the co-drivers' voices, on the disc or installed in the user's folder.
  [[nodiscard]] virtual std::vector<std::string> voices() const = 0;

  /// Returns the names of the movies that can be played.
  [[nodiscard]] virtual std::vector<std::string> movies() const = 0;
  /// Plays a movie over whatever page is open. Throws an Error if it cannot be played.
  virtual void play_movie(const std::string& name) = 0;
};

}  // namespace hairpin::ui
