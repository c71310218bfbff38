#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "content/pace_note.h"

// The words of written pace notes, before they are gathered into calls.
namespace hairpin {

/// A run of letters or of digits in lower case, a comma for whatever parts two calls, or a stray
/// sign.
struct NoteToken {
  std::string text;
  std::size_t offset = 0;
};

[[nodiscard]] std::vector<NoteToken> split_notes(std::string_view text);

/// What some tokens say, and how many of them say it.
template <class Meaning>
struct Reading {
  Meaning meaning;
  std::size_t tokens = 0;
};

/// The part of a call that the first tokens are the co-driver's word for, or another's like it.
[[nodiscard]] std::optional<Reading<PaceNote>> read_note_word(std::span<const NoteToken> tokens);

/// A distance that they begin with, such as 70, "seventy metres" or "one fifty".
[[nodiscard]] std::optional<Reading<int>> read_distance(std::span<const NoteToken> tokens);

/// What to say of the first of them, if it is neither.
[[nodiscard]] std::string unknown_word_text(std::span<const NoteToken> tokens);

}  // namespace hairpin
