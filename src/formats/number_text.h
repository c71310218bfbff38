#pragma once

#include <algorithm>
#include <cmath>
#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

namespace hairpin::formats {

[[nodiscard]] inline std::string_view trimmed(std::string_view text,
                                              std::string_view padding = " \t\r\n") {
  text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
  return text.substr(0, text.find_last_not_of(padding) + 1);
}

/// Parses a finite decimal number, regardless of the locale. Only white space may surround it.
[[nodiscard]] inline std::optional<double> parse_number(std::string_view text) {
  // The browser's standard library has no from_chars for doubles.
  std::istringstream stream{std::string(trimmed(text))};
  stream.imbue(std::locale::classic());
  double value = 0;
  if (!(stream >> value) || !stream.eof() || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace hairpin::formats
