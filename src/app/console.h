#pragma once

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <nlohmann/json_fwd.hpp>

#include <cmath>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "content/car/retirement.h"
#include "core/math/to_fixed.h"

namespace hairpin::app {

using Json = nlohmann::ordered_json;

/// Returns `text` without control characters, which could break a line or send commands to a
/// terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// Writes one line to standard error, and to the log.
void log_to_user(std::string_view message);

/// Starts a new log. Until then, or if the file cannot be written, there is none.
void begin_log(const std::filesystem::path& path);
/// Writes one line to the log alone.
void log_detail(std::string_view message);
/// Returns an empty path if there is no log.
[[nodiscard]] std::filesystem::path log_path();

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
