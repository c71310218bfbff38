#pragma once

#include <filesystem>
#include <mutex>
#include <string>
#include <utility>

#include "core/io/storage.h"

namespace hairpin::platform {

/// A `Storage` in a folder on disk. The folder is created by the first write.
class DiskStorage : public Storage {
 public:
  explicit DiskStorage(std::filesystem::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
  void write(const std::string& name, std::string_view bytes) override;
  void rename(const std::string& from, const std::string& to) override;
  void remove(const std::string& name) override;
  [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override;
  [[nodiscard]] std::vector<std::string> list_below(const std::string& folder) const override;
  [[nodiscard]] std::shared_ptr<void> lock() override;
  [[nodiscard]] std::string path_of(const std::string& name) const override {
    return (folder_ / name).make_preferred().string();
  }
  [[nodiscard]] std::string target_of(const std::string& name) const override;
  void create_like(const std::string& name, const std::string& model) override;
  void create_private_folder(const std::string& name) override;
  [[nodiscard]] bool waits_for_disk() const override { return true; }

 private:
  std::filesystem::path folder_;
  /// This excludes other threads, as the file lock excludes other processes.
  std::recursive_mutex mutex_;
  std::weak_ptr<void> lock_;
};

}  // namespace hairpin::platform
