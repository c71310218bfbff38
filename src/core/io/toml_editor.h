#pragma once

#include <string>
#include <string_view>

#include "core/error.h"

namespace hairpin {

/// Makes in `text`, which a person wrote, the changes that turn `before` into `after`. Those two
/// have the same sections and keys, in lower case. Every other byte stays, and so does a line that
/// is not TOML. A value that has no place in `text` is passed to `complain`.
[[nodiscard]] std::string apply_toml_changes(std::string text, std::string_view before,
                                             std::string_view after, const std::string& file_name,
                                             const LogSink& complain);

/// How many lines `TomlValue::parse_leniently` leaves out, or the largest int if it refuses the
/// text.
[[nodiscard]] int count_bad_toml_lines(std::string_view text);

}  // namespace hairpin
