#pragma once

#include <filesystem>

// A log of the files that this program has read, so that no output overwrites one. Files are logged
// where they are opened, because only the loaders know which side files a car, a voice or a disc
// image has. It is thread-safe.

namespace hairpin {

/// `read_file` calls this. So must any other code that opens a user's file.
void log_input(const std::filesystem::path& path);

/// Returns whether `path` is a file that has been read, under any name or link.
[[nodiscard]] bool is_logged_input(const std::filesystem::path& path);

}  // namespace hairpin
