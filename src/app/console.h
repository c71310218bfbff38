#pragma once

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <nlohmann/json_fwd.hpp>

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

#include "content/car/retirement.h"
#include "core/math/to_fixed.h"

namespace hairpin::app {

using Json = nlohmann::ordered_json;

/// Returns `text` without control characters, which could break a line or send commands to a
/// terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// Writes one line to standard error.
void log_to_user(std::string_view message);

/// Writes one line to standard output.
void print_json(const Json& value);

/// Rounds to three decimals, to keep numbers in JSON short.
[[nodiscard]] inline double rounded(double value) { return std::round(value * 1000) / 1000 + 0.0; }
[[nodiscard]] inline double rounded(Fixed value) { return rounded(to_double(value)); }
[[nodiscard]] inline std::string hash_text_of(std::uint64_t hash) {
  return fmt::format("{:016x}", hash);
}
/// Returns the cause's name, or false for a car that has not retired.
[[nodiscard]] inline Json retirement_json(content::Retirement cause) {
  return cause == content::Retirement::none ? Json(false) : Json(name_of(cause));
}

}  // namespace hairpin::app
