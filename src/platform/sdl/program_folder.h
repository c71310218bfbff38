#pragma once

#include <filesystem>

namespace hairpin::platform {

/// Returns the folder that holds the running program, or an empty path if that is unknown.
[[nodiscard]] std::filesystem::path program_folder();

}  // namespace hairpin::platform
