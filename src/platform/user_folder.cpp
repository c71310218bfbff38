#include "platform/user_folder.h"

#include <array>
#include <ctime>

#include "platform/disk_storage.h"
#include "platform/system_folders.h"

namespace hairpin::platform {

std::filesystem::path user_folder() {
  const std::filesystem::path chosen = path_in_variable("HAIRPIN_HOME");
  return chosen.empty() ? default_user_folder() : chosen;
}

Storage& user_storage() {
  static DiskStorage storage(user_folder());
  return storage;
}

std::string local_time() {
  const std::time_t now = std::time(nullptr);
  std::array<char, sizeof "2000-06-09 14:30:00"> text{};
  std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M:%S", std::localtime(&now));
  return text.data();
}

}  // namespace hairpin::platform
