#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace hairpin {

/// How one item of a user's copy fared.
struct Finding {
  std::string item;
  bool ok = true;
  std::string text;                   ///< What was measured, or why it failed.
  std::vector<std::string> warnings;  ///< Those that no earlier item had.
};

struct CheckSheet {
  std::size_t items = 0;
  std::vector<Finding> findings;

  [[nodiscard]] bool is_complete() const { return findings.size() == items; }
  [[nodiscard]] std::size_t ok() const { return std::ranges::count_if(findings, &Finding::ok); }
  [[nodiscard]] std::size_t failed() const { return findings.size() - ok(); }
  [[nodiscard]] std::size_t warnings() const {
    std::size_t count = 0;
    for (const Finding& finding : findings) count += finding.warnings.size();
    return count;
  }
};

}  // namespace hairpin
