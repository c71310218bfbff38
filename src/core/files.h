#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <utility>

namespace hairpin {

/// Larger than any file of the games that we read, and any recorded road.
inline constexpr std::size_t largest_file_bytes = std::size_t{256} << 20;

/// Throws an Error that names the file and says why it cannot be read.
[[nodiscard]] std::string read_file(const std::filesystem::path& path);

/// Throws an Error that names the file and says why it cannot be written.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// A file that is written a piece at a time, and keeps what it has if the run fails.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path)
      : path_(std::move(path)), file_(path_, std::ios::binary) {
    flush();
  }

  void write(std::string_view bytes) { file_ << bytes; }
  /// Throws an Error that names the file, if anything could not be written.
  void flush();

 private:
  std::filesystem::path path_;
  std::ofstream file_;
};

/// ASCII letters only.
[[nodiscard]] std::string lower_case(std::string_view text);

}  // namespace hairpin
