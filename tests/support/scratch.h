#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <random>
#include <string>
#include <string_view>

#include "core/error.h"

namespace hairpin {

/// Creates an empty temporary folder, and removes it on destruction.
class ScratchFolder {
 public:
  ScratchFolder() {
    // Every test that uses files then also tries a path that is not ASCII.
    do {
      path_ = std::filesystem::temp_directory_path() /
              fmt::format("hairpin-тест-{:08x}", std::random_device()());
    } while (!std::filesystem::create_directory(path_));
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] std::string operator/(std::string_view name) const {
    return (path_ / name).make_preferred().string();
  }

 private:
  std::filesystem::path path_;
};

inline void write_file(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes).flush()) throw Error("{}: cannot be written", path.string());
}

/// Finds sample data that is not in the repository: under $HAIRPIN_SAMPLES, or beside the checkout.
[[nodiscard]] inline std::optional<std::string> find_sample(std::string_view name) {
  const char* folder = std::getenv("HAIRPIN_SAMPLES");
  const std::filesystem::path path =
      std::filesystem::path(folder == nullptr ? "../shared/samples" : folder) / name;
  return std::filesystem::exists(path) ? std::optional(path.string()) : std::nullopt;
}

/// Returns the message of the Error that `action` throws, or an empty string if it throws none.
[[nodiscard]] std::string error_from(const auto& action) {
  try {
    static_cast<void>(action());
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

}  // namespace hairpin
