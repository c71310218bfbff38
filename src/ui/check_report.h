#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace hairpin::ui {

/// The result of checking one item in a user's copy of a game.
struct CheckResult {
  std::string item;
  bool ok = true;
  std::string text;                   ///< What was measured, or why it failed.
  std::vector<std::string> warnings;  ///< The warnings that no earlier item had.
};

struct CheckReport {
  std::size_t items = 0;
  std::vector<CheckResult> results;

  [[nodiscard]] bool is_complete() const { return results.size() == items; }
  [[nodiscard]] std::size_t ok() const { return std::ranges::count_if(results, &CheckResult::ok); }
  [[nodiscard]] std::size_t failed() const { return results.size() - ok(); }
  [[nodiscard]] std::size_t warnings() const {
    std::size_t count = 0;
    for (const CheckResult& result : results) count += result.warnings.size();
    return count;
  }
};

}  // namespace hairpin::ui
