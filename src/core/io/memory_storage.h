#pragma once

#include <map>

#include "core/error.h"
#include "core/io/storage.h"

namespace hairpin {

/// A `Storage` that keeps its files in memory, so they last only as long as the program.
class MemoryStorage : public Storage {
 public:
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override {
    const auto found = files.find(name);
    return found == files.end() ? std::nullopt : std::optional(found->second);
  }
  void write(const std::string& name, std::string_view bytes) override { files[name] = bytes; }
  void rename(const std::string& from, const std::string& to) override {
    files[to] = files.at(from);
    files.erase(from);
  }
  void remove(const std::string& name) override { files.erase(name); }
  [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
    std::vector<std::string> names;
    for (const auto& [name, bytes] : files) {
      if (name.starts_with(folder) && name.rfind('/') == folder.size()) names.push_back(name);
    }
    return names;
  }
  [[nodiscard]] std::vector<std::string> list_below(const std::string& folder) const override {
    std::vector<std::string> names;
    for (const auto& [name, bytes] : files) {
      if (name.starts_with(folder + "/")) names.push_back(name);
    }
    return names;
  }
  [[nodiscard]] std::shared_ptr<void> lock() override { return nullptr; }
  [[nodiscard]] std::string path_of(const std::string& name) const override { return name; }

  std::map<std::string, std::string> files;
};

}  // namespace hairpin
