#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

namespace hairpin {

[[nodiscard]] inline std::string_view trimmed(std::string_view text,
                                              std::string_view padding = " \t\r\n") {
  text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
  return text.substr(0, text.find_last_not_of(padding) + 1);
}

/// A finite decimal number, the same in any locale, with nothing but space round it.
[[nodiscard]] inline std::optional<double> parse_number(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [end, problem] = std::from_chars(text.begin(), text.end(), value);
  if (problem != std::errc() || end != text.end() || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace hairpin
