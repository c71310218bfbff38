#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace hairpin {

/// Larger than any file of the games that we read, and any recorded road.
inline constexpr std::size_t largest_file_bytes = std::size_t{256} << 20;

/// Throws an Error that names the file and says why it cannot be read.
[[nodiscard]] std::string read_file(const std::filesystem::path& path);

/// ASCII letters only.
[[nodiscard]] std::string lower_case(std::string_view text);

}  // namespace hairpin
