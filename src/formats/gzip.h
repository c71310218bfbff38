#pragma once

#include <string>
#include <string_view>

namespace hairpin::formats {

/// Throws an Error that names the file if it is damaged, or unpacks to over `max_file_bytes`.
[[nodiscard]] std::string gunzip(std::string_view packed, const std::string& file_name);

}  // namespace hairpin::formats
