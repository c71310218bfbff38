#pragma once

#include <filesystem>
#include <string>

#include "core/storage.h"

namespace hairpin {

/// Where the player's own things are kept: $HAIRPIN_HOME, or the platform's usual place.
[[nodiscard]] std::filesystem::path user_folder();
[[nodiscard]] Storage& user_storage();

/// Where the user's other files are.
[[nodiscard]] std::string home_folder();

/// The local date and time, as 2000-06-09 14:30:00.
[[nodiscard]] std::string local_time();

}  // namespace hairpin
