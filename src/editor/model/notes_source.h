#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace hairpin::editor {

/// Where a stage file's pace notes are in its text. Every offset is a byte offset in the file.
struct NotesSource {
  /// A string with its quotes, or a number in a list.
  struct Item {
    std::size_t begin = 0, end = 0;
    std::size_t quotes = 0;  ///< The number of quotes at each end: 0, 1 or 3.
  };

  /// Throws an Error if the file is not TOML, or has no notes.
  NotesSource(std::string_view file, const std::string& file_name);

  std::size_t begin = 0;  ///< The offset of the value of `notes`.
  /// The notes as the co-driver reads them, from `begin` on. Spaces take the place of TOML's own
  /// syntax, so that every word is as far from `begin` as it is in the file.
  std::string text;
  bool is_list = false;
  std::vector<Item> items;

  /// There must be an item that ends after `offset`.
  [[nodiscard]] const Item& item_at(std::size_t offset) const;
  [[nodiscard]] std::string_view between(std::size_t from, std::size_t to) const {
    return std::string_view(text).substr(from - begin, to - from);
  }
};

}  // namespace hairpin::editor
