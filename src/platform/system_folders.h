#pragma once

#include <filesystem>
#include <vector>

// Where each system keeps things.

namespace hairpin::platform {

/// Returns an empty path if the variable is not set.
[[nodiscard]] std::filesystem::path path_in_variable(const char* name);

[[nodiscard]] std::filesystem::path home_folder();
/// Returns the Downloads and Desktop folders.
[[nodiscard]] std::vector<std::filesystem::path> download_folders();
/// Returns the folder in which this system expects the game to keep its saves.
[[nodiscard]] std::filesystem::path default_user_folder();

/// Returns the folders that have no parent: one for each drive on Windows, and otherwise "/".
[[nodiscard]] std::vector<std::filesystem::path> root_folders();

struct SearchRoot {
  std::filesystem::path folder;
  int depth = 0;  ///< How many levels of its subfolders are searched.
};
/// Returns the places where discs and other drives appear.
[[nodiscard]] std::vector<SearchRoot> mount_points();
/// Returns the folders in which Windows programs are installed, under Wine on other systems.
[[nodiscard]] std::vector<std::filesystem::path> program_folders();

}  // namespace hairpin::platform
