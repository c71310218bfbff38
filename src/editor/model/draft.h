#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hairpin::editor {

inline constexpr const char* drafts_folder = "drafts";

/// Unsaved work on a stage, as it is stored in `drafts_folder`.
struct Draft {
  static constexpr int version = 1;

  std::string file;  ///< The stage's file in the user's folder. It is empty if it was never saved.
  std::uint64_t file_hash = 0;  ///< The hash of that file when the work began.
  int selected = 0;
  std::string text;  ///< The whole stage file.

  /// Throws an Error if the draft is damaged, larger than 16 MB, or from a newer version.
  [[nodiscard]] static Draft read(std::string_view bytes, const std::string& name);
  [[nodiscard]] std::string bytes() const;
};

}  // namespace hairpin::editor
