#pragma once

#include <string>
#include <vector>

#include "ui/check_report.h"

namespace hairpin::ui {

/// What the pages ask about the user's copies of other games.
class DiscDrive {
 public:
  struct Folder {
    std::vector<std::string> folders, images;  ///< Their paths, in order.
    bool holds_copy = false;
  };

  virtual ~DiscDrive() = default;

  /// Of the games that can be read.
  [[nodiscard]] virtual std::string titles() const = 0;
  /// Those in use: folders and images.
  [[nodiscard]] virtual const std::vector<std::string>& paths() const = 0;
  /// Throws an Error, and changes nothing, if one of them holds no copy.
  virtual void use(const std::vector<std::string>& paths) = 0;

  /// The copies that are where people usually have them.
  [[nodiscard]] virtual std::vector<std::string> search() const = 0;
  [[nodiscard]] virtual std::string home_folder() const = 0;
  [[nodiscard]] virtual Folder look_in(const std::string& folder) const = 0;

  /// Throws an Error if the copy has gone.
  virtual const CheckReport& begin_check() = 0;
  /// One more item. After the last it writes the report, and returns where that is.
  virtual std::string go_on_checking() = 0;

  /// Returns the names of the co-drivers' voices, on the disc or installed in the user's folder.
  [[nodiscard]] virtual std::vector<std::string> voices() const = 0;

  /// Those that can be played.
  [[nodiscard]] virtual std::vector<std::string> movies() const = 0;
  /// Over whatever page is open. Throws an Error if it cannot be.
  virtual void play_movie(const std::string& name) = 0;
};

}  // namespace hairpin::ui
