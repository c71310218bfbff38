#pragma once

#include <fmt/format.h>

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/files.h"
#include "core/io/storage.h"

namespace hairpin {

/// Returns `stem` + `extension`, with a number if a file has that name, in any letter case, in the
/// stem's folder or in one of `other_folders`. A file whose bytes are `reusable` does not count.
/// The caller holds the storage's lock.
[[nodiscard]] inline std::string unused_file_name(const Storage& storage, const std::string& stem,
                                                  std::string_view extension,
                                                  std::vector<std::string> other_folders = {},
                                                  std::optional<std::string_view> reusable = {}) {
  const auto key_of = [](const std::string& file) {
    return lower_case(file.substr(file.rfind('/') + 1));
  };
  other_folders.push_back(stem.substr(0, stem.rfind('/')));
  std::set<std::string> taken;
  for (const std::string& folder : other_folders) {
    for (const std::string& file : storage.list(folder)) taken.insert(key_of(file));
  }
  std::string name = fmt::format("{}{}", stem, extension);
  for (int number = 2; taken.contains(key_of(name)); ++number) {
    if (reusable && storage.read(name) == reusable) break;
    name = fmt::format("{}-{}{}", stem, number, extension);
  }
  return name;
}

/// Writes a file under an unused name, and returns the name. A file that already has these bytes is
/// reused.
inline std::string write_new_file(Storage& storage, const std::string& stem,
                                  std::string_view extension, const std::string& bytes,
                                  const std::vector<std::string>& other_folders = {}) {
  const auto lock = storage.lock();
  std::string name = unused_file_name(storage, stem, extension, other_folders, bytes);
  storage.replace(name, bytes);
  return name;
}

}  // namespace hairpin
