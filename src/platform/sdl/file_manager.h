#pragma once

#include <string>

namespace hairpin::platform {

/// Asks the desktop to show a folder. Returns false if it has no way to.
bool open_in_file_manager(const std::string& folder);

}  // namespace hairpin::platform
