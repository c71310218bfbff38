#pragma once

#include <charconv>
#include <optional>
#include <string_view>

#include "core/math/fixed.h"

namespace hairpin {

/// Parses HH:MM. Returns nothing if it is not a valid time of day.
[[nodiscard]] inline std::optional<Fixed> parse_time_of_day(std::string_view text) {
  const char* begin = text.data();
  const char* end = begin + text.size();
  unsigned hour = 0;
  unsigned minute = 60;
  const auto [colon, problem] = std::from_chars(begin, end, hour);
  if (problem != std::errc() || colon == end || *colon != ':' ||
      std::from_chars(colon + 1, end, minute).ptr != end || minute > 59 ||
      hour > (minute == 0 ? 24 : 23))
    return std::nullopt;
  return Fixed::ratio(hour * 60 + minute, 60);
}

}  // namespace hairpin
