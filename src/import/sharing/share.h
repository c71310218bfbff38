#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// What one player hands to another, as a file or as a code. docs/modding/formats.md has the bytes.

namespace hairpin::importer {

inline constexpr std::string_view share_extension = ".hairpin-share";
/// The id of a stage file that has been received, and is held only in memory, begins with this.
inline constexpr std::string_view shared_id_prefix = "shared:";
inline constexpr std::size_t max_code_letters = 16'000;
inline constexpr std::size_t max_share_bytes = std::size_t{32} << 20;

struct Share {
  /// A stage's id, or the stem of the file in `stage_text`. It is empty if only `replay` has the
  /// road.
  std::string stage;
  bool reversed = false;
  std::string stage_text;   ///< A stage file, or nothing for a stage that every copy has.
  std::string notes;        ///< The sender's own pace notes, if they have any.
  std::string replay;       ///< A whole replay file. Only a file has room for it.
  std::string compact_run;  ///< A code has the ghost in this form.

  /// Returns the id that the stage has for the receiver, once their registry holds it.
  [[nodiscard]] std::string stage_id() const;

  friend bool operator==(const Share&, const Share&) = default;
};

/// Throws an Error if it would be larger than `max_share_bytes`.
[[nodiscard]] std::string encode_share_file(const Share& share);
[[nodiscard]] bool is_share_file(std::string_view bytes);
/// Throws an Error that names the file.
[[nodiscard]] Share decode_share_file(std::string_view bytes, const std::string& file_name);

/// Returns an empty text if the code would have more than `max_code_letters`.
[[nodiscard]] std::string encode_share_code(const Share& share);
/// Returns whether the text has something that is meant as a code, even if it is damaged.
[[nodiscard]] bool has_share_code(std::string_view text);
/// Finds a code in a link or a message, even if it has been wrapped, quoted or put in capitals.
/// Throws an Error if there is no whole one.
[[nodiscard]] Share decode_share_code(std::string_view text);

}  // namespace hairpin::importer
