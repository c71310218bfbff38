#include "platform/user_folder.h"

#include <fmt/chrono.h>

#include <cstdlib>

#include "platform/disk_storage.h"

namespace hairpin::platform {
namespace {

std::filesystem::path path_in_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

std::filesystem::path user_folder() {
  if (!path_in_variable("HAIRPIN_HOME").empty()) return path_in_variable("HAIRPIN_HOME");
  const std::filesystem::path data = path_in_variable("XDG_DATA_HOME");
  return (data.empty() ? path_in_variable("HOME") / ".local/share" : data) / "hairpin";
}

Storage& user_storage() {
  static DiskStorage storage(user_folder());
  return storage;
}

std::string home_folder() {
  return path_in_variable("HOME").empty() ? "/" : path_in_variable("HOME").string();
}

std::string local_time() { return fmt::format("{:%F %T}", fmt::localtime(std::time(nullptr))); }

}  // namespace hairpin::platform
