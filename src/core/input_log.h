#pragma once

#include <filesystem>

// The files that this program has read, so that no output replaces one. It is kept where files are
// opened, because only the loaders know which side files a car, a voice or a disc image brings.
// Any thread may use it.

namespace hairpin {

/// `read_file` calls this. So must any other code that opens a user's file.
void log_input(const std::filesystem::path& path);

/// Whether `path` is a file that has been read, by any name or link.
[[nodiscard]] bool is_logged_input(const std::filesystem::path& path);

}  // namespace hairpin
