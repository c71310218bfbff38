#pragma once

#include <string>
#include <string_view>

namespace hairpin::formats {

/// Throws an Error that names the file if it is damaged, or unpacks to over `max_file_bytes`.
[[nodiscard]] std::string gunzip(std::string_view packed, const std::string& file_name);

/// Compresses to a bare Deflate stream, which has no header or checksum.
[[nodiscard]] std::string deflate_raw(std::string_view bytes);
/// Throws an Error that names the file if the stream is damaged, or unpacks to over `max_bytes`.
[[nodiscard]] std::string inflate_raw(std::string_view packed, std::size_t max_bytes,
                                      const std::string& file_name);

}  // namespace hairpin::formats
