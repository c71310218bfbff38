#include "core/io/key_value_storage.h"

#include <algorithm>
#include <filesystem>

#include "core/error.h"

namespace hairpin {

void KeyValueStorage::rename(const std::string& from, const std::string& to) {
  const std::optional<std::string> bytes = read(from);
  if (!bytes) throw Error("{}: there is no such file", from);
  write(to, *bytes);
  remove(from);
}

std::vector<std::string> KeyValueStorage::list(const std::string& folder) const {
  std::vector<std::string> names = all_names();
  std::erase_if(names, [&](const std::string& name) {
    return std::filesystem::path(name).parent_path() != folder;
  });
  std::ranges::sort(names);
  return names;
}

std::vector<std::string> KeyValueStorage::list_below(const std::string& folder) const {
  std::vector<std::string> names = all_names();
  std::erase_if(names, [&](const std::string& name) { return !name.starts_with(folder + "/"); });
  std::ranges::sort(names);
  return names;
}

}  // namespace hairpin
