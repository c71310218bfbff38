#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hairpin::app {

/// A folder of downloads with a size limit. It never fails: an entry that cannot be read or written
/// is downloaded again.
class DownloadCache {
 public:
  DownloadCache(std::filesystem::path folder, std::uintmax_t max_bytes)
      : folder_(std::move(folder)), max_bytes_(max_bytes) {}

  [[nodiscard]] std::optional<std::string> read(const std::string& key) const;
  void write(const std::string& key, std::string_view bytes) const;
  void remove(const std::string& key) const;
  /// Returns the sorted keys of the entries that were written less than `max_age` ago.
  [[nodiscard]] std::vector<std::string> keys(std::chrono::hours max_age) const;
  /// Removes the oldest entries until the rest are within the limit.
  void evict() const;

 private:
  [[nodiscard]] std::filesystem::path path_of(const std::string& key) const;

  std::filesystem::path folder_;
  std::uintmax_t max_bytes_;
};

}  // namespace hairpin::app
