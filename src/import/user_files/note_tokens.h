#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hairpin::importer {

/// A run of letters in lower case, a number or a sign of written pace notes.
struct NoteToken {
  enum class Kind : std::uint8_t { letters, number, sign };

  Kind kind = Kind::letters;
  std::string text;
  std::size_t offset = 0, end = 0;  ///< Its byte range in the notes.
  /// What a dash that touches a grade, and that is not a token itself, stood for.
  enum class Dash : std::uint8_t { none, range, ignored_minus };
  Dash dash_after = Dash::none;
};

/// Tokenises notes. It skips spaces, comments, decoration and line numbers.
[[nodiscard]] std::vector<NoteToken> split_notes(std::string_view text);

}  // namespace hairpin::importer
