#pragma once

#include <filesystem>
#include <string>

#include "core/io/storage.h"

namespace hairpin::platform {

/// Returns the folder for the player's files: $HAIRPIN_HOME, or the platform's default.
[[nodiscard]] std::filesystem::path user_folder();
[[nodiscard]] Storage& user_storage();

/// Returns the local date and time, as 2000-06-09 14:30:00.
[[nodiscard]] std::string local_time();

}  // namespace hairpin::platform
