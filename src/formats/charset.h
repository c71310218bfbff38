#pragma once

#include <string>
#include <string_view>

namespace hairpin::formats {

/// Converts text from a character set such as "windows-1252". Bytes that are not valid in it are
/// left out. Throws an Error if there is no such character set.
[[nodiscard]] std::string to_utf8(std::string_view text, const std::string& charset);

}  // namespace hairpin::formats
