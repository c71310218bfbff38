#pragma once

#include <deque>

#include "import/content_registry.h"
#include "ui/check_report.h"

namespace hairpin::app {

/// Loads and drives everything in a user's copy, an item at a time.
class DataCheck {
 public:
  /// Throws an Error if `data` holds no copy.
  explicit DataCheck(const std::vector<std::string>& data,
                     content::Handling handling = content::Handling::classic);
  DataCheck(const DataCheck&) = delete;

  [[nodiscard]] const ui::CheckReport& results() const { return results_; }
  /// Checks one more item. Call it only until the results are complete.
  const ui::CheckResult& check_next();
  /// Returns a text to paste into a bug report. It names none of the user's folders.
  [[nodiscard]] std::string report() const;

 private:
  /// A test returns what it measured, or throws an Error.
  using Test = std::function<std::string()>;

  void add_game(const importer::GameImporter& game);
  void add_sounds_and_movies(const importer::cmr2::Importer& disc);

  std::vector<std::string> data_, warnings_;
  content::Handling handling_;
  importer::ContentRegistry registry_;
  std::deque<std::pair<std::string, Test>> tests_;
  ui::CheckReport results_;
};

/// Formats a result as one line, with no line end.
[[nodiscard]] std::string line_of(const ui::CheckResult& result);

}  // namespace hairpin::app
