#pragma once

#include <string>
#include <string_view>

#include "core/error.h"

namespace hairpin {

/// Applies the changes between `before` and `after` to `text`, which a user wrote. Those two must
/// have the same sections and keys, in lower case. Every other byte is kept, even in a line that is
/// not TOML. A value that cannot be placed in `text` is reported to `warn`.
[[nodiscard]] std::string apply_toml_changes(std::string text, std::string_view before,
                                             std::string_view after, const std::string& file_name,
                                             const LogSink& warn);

/// Returns how many lines `TomlValue::parse_leniently` skips, or the largest int if it rejects the
/// text.
[[nodiscard]] int count_bad_toml_lines(std::string_view text);

}  // namespace hairpin
