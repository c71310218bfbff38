#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "content/content_provider.h"

namespace hairpin::importer {

/// Imports content from a user's copy of another game. Its ids lack the game's prefix. What it
/// loads may outlive it.
class GameImporter {
 public:
  /// A check of one item. `run` returns a summary of what it measured, or throws an Error.
  struct FileCheck {
    std::string item;
    std::function<std::string()> run;
  };

  virtual ~GameImporter() = default;

  [[nodiscard]] virtual std::string_view title() const = 0;
  /// Returns the prefix of the game's ids, such as "cmr2:".
  [[nodiscard]] virtual std::string_view prefix() const = 0;
  [[nodiscard]] virtual std::vector<content::Listing> stages() const = 0;
  [[nodiscard]] virtual std::vector<content::Listing> cars() const { return {}; }

  // These throw a UsageError if the game has no such id, and an Error if this copy's files are
  // unusable.
  [[nodiscard]] virtual content::Stage load_stage(std::string_view id) const = 0;
  [[nodiscard]] virtual content::Car load_car(std::string_view id) const = 0;

  // The members from here on are for checking a copy. This returns a summary of its contents, and
  // warns of each difference from the retail disc.
  [[nodiscard]] virtual std::string contents() const = 0;
  /// Returns the id of every variant of every stage.
  [[nodiscard]] virtual std::vector<std::string> stages_to_check() const = 0;
  /// Returns checks of the files that are neither stages nor drivable cars. They refer to this
  /// object.
  [[nodiscard]] virtual std::vector<FileCheck> file_checks() const { return {}; }
};

}  // namespace hairpin::importer
