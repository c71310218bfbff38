#pragma once

#include <windows.h>

#include <filesystem>

namespace hairpin::platform {

/// Returns one of the shell's known folders, or an empty path if this system lacks it.
[[nodiscard]] std::filesystem::path known_folder(const GUID& id);

}  // namespace hairpin::platform
