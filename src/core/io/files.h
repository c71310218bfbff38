#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace hairpin {

/// This is larger than any file of the games that we import, and than any recorded road.
inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20;

/// On failure, throws an Error that names the file and the cause.
[[nodiscard]] std::string read_file(const std::filesystem::path& path);

/// Like `std::filesystem::absolute`, which on Windows would put a network share on a drive.
[[nodiscard]] std::filesystem::path absolute_path(const std::filesystem::path& path);

/// Converts only ASCII letters.
[[nodiscard]] std::string lower_case(std::string_view text);

}  // namespace hairpin
