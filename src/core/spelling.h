#pragma once

#include <algorithm>
#include <numeric>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace hairpin {

/// Returns the Levenshtein distance: the number of letters to insert, delete or replace.
[[nodiscard]] inline std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index < row.size(); ++index) {
      const std::size_t changed = diagonal + (letter == to[index - 1] ? 0 : 1);
      diagonal = row[index];
      row[index] = std::min({changed, row[index] + 1, row[index - 1] + 1});
    }
  }
  return row.back();
}

/// Returns the word of `known` that `typed` most likely misspells, or nothing if none is close.
[[nodiscard]] inline std::optional<std::string_view> closest_word(
    std::string_view typed, std::span<const std::string_view> known) {
  typed = typed.substr(0, 40);
  // Swapped letters are a likelier typo than their two edits suggest, so they cost less.
  const auto cost = [typed](std::string_view word) {
    return 2 * edit_distance(typed, word) -
           (word != typed && std::ranges::is_permutation(typed, word) ? 3 : 0);
  };
  const std::string_view best = std::ranges::min(known, {}, cost);
  return cost(best) <= std::min<std::size_t>(typed.size(), 5) ? std::optional(best) : std::nullopt;
}

}  // namespace hairpin
