#include "core/io/files.h"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "core/error.h"
#include "core/io/input_log.h"

namespace hairpin {

std::string read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file && errno == ENOENT) throw Error("{}: there is no such file", path.string());
  if (!file) throw Error("{}: cannot be read: {}", path.string(), std::strerror(errno));
  log_input(path);
  std::string bytes;
  // The file is read in chunks, because a pipe has no size.
  for (std::array<char, 1 << 16> piece;
       file.read(piece.data(), piece.size()) || file.gcount() > 0;) {
    bytes.append(piece.data(), file.gcount());
    if (bytes.size() > max_file_bytes)
      throw Error("{}: it is larger than {} MB", path.string(), max_file_bytes >> 20);
  }
  if (file.bad()) throw Error("{}: cannot be read: {}", path.string(), std::strerror(errno));
  return bytes;
}

std::filesystem::path absolute_path(const std::filesystem::path& path) {
  const auto is_separator = [](auto letter) { return letter == '/' || letter == '\\'; };
  const auto& text = path.native();
  const bool is_share =
      text.size() > 2 && is_separator(text[0]) && text[1] == text[0] && path.has_root_directory();
  return is_share ? path : std::filesystem::absolute(path);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

}  // namespace hairpin
