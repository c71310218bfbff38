#include "platform/system_folders.h"

#include <cstdlib>

namespace hairpin::platform {

std::filesystem::path path_in_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::filesystem::path home_folder() {
  return path_in_variable("HOME").empty() ? "/" : path_in_variable("HOME");
}

std::vector<std::filesystem::path> download_folders() {
  return {home_folder() / "Downloads", home_folder() / "Desktop"};
}

std::filesystem::path default_user_folder() {
#ifdef __APPLE__
  return path_in_variable("HOME") / "Library/Application Support/Hairpin";
#else
  const std::filesystem::path data = path_in_variable("XDG_DATA_HOME");
  return (data.empty() ? path_in_variable("HOME") / ".local/share" : data) / "hairpin";
#endif
}

std::vector<std::filesystem::path> root_folders() { return {"/"}; }

std::vector<SearchRoot> mount_points() {
  return {{"/media", 2}, {"/run/media", 2}, {"/Volumes", 1}, {"/mnt", 1}, {"/cdrom", 0}};
}

std::vector<std::filesystem::path> program_folders() {
  const std::filesystem::path drive = home_folder() / ".wine/drive_c";
  return {drive / "Program Files (x86)", drive / "Program Files"};
}

}  // namespace hairpin::platform
