#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace hairpin::platform {

/// A font that comes with a system, and the range of characters that it is tried for.
struct FontRange {
  char32_t first, last;
  const char* file;
};

/// Returns the files for a character, in the table's order. They are relative to `folder`.
[[nodiscard]] inline std::vector<std::filesystem::path> fonts_in_table(
    std::span<const FontRange> table, const std::filesystem::path& folder, char32_t character) {
  std::vector<std::filesystem::path> files;
  for (const FontRange& range : table) {
    if (character >= range.first && character <= range.last) files.push_back(folder / range.file);
  }
  return files;
}

}  // namespace hairpin::platform
