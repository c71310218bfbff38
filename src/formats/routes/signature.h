#pragma once

#include <cstdint>
#include <string_view>

namespace hairpin::formats {

enum class RouteEncoding : std::uint8_t { unknown, gzip, zip, fit, xml, json };

/// Detects the encoding from the first bytes.
[[nodiscard]] RouteEncoding route_encoding_of(std::string_view bytes);

}  // namespace hairpin::formats
