#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/stage/pace_note.h"
#include "import/user_files/note_tokens.h"
#include "import/user_files/road_detail.h"

// The vocabulary of written pace notes.
namespace hairpin::importer {

/// A word or phrase of the notes, and what it means by itself.
struct NoteTerm {
  enum class Kind : std::uint8_t {
    pause,  ///< It ends a call.
    mark,   ///< An exclamation mark, which is a pause with a warning.
    distance,
    word,  ///< A part of a call.
    /// A word such as "easy" or "flat", which is a grade only beside a side that has none.
    descriptive,
    soundalike,  ///< A word such as "for", which dictation software writes for a grade.
    detail,      ///< A phrase such as "main road", which is built but is not part of a call.
    finish,
    filler,   ///< A word such as "the", which means nothing.
    remark,   ///< A word such as "blind", which belongs to a call but changes nothing.
    chatter,  ///< Anything else.
  };

  Kind kind = Kind::chatter;
  content::PaceNote part;
  int turn_deg = 0;  ///< It is set if the word fixes the bend's angle, as "square" does.
  /// A distance's length. For a grade, it is the distance that it would form with the next term, as
  /// in "one fifty".
  int metres = 0;
  std::string text;
  std::size_t offset = 0, end = 0;  ///< Its byte range in the notes.
  NoteToken::Dash dash_after = NoteToken::Dash::none;
  bool may_be_position =
      false;                ///< A distance in kilometres or miles, which may not be a straight.
  std::string_view notice;  ///< Tells the user how an ambiguous term was read.
  std::optional<RoadDetail> detail;  ///< A word may have one too, as "uphill 8%" does.

  [[nodiscard]] bool is_grade() const {
    return kind == Kind::word && part.grade != content::PaceNote::Grade::none;
  }
  [[nodiscard]] bool is_side() const {
    return kind == Kind::word && part.side != content::Side::none;
  }
  [[nodiscard]] bool is_pause() const { return kind == Kind::pause || kind == Kind::mark; }
};

/// Returns whether a feature is a hazard or a verge, which is on one side of the road.
[[nodiscard]] bool stands_beside_road(content::PaceNote::Feature feature);

/// Returns whether `word` is in a list that is separated by "|".
[[nodiscard]] bool is_spelled_among(std::string_view spellings, std::string_view word);

[[nodiscard]] std::vector<NoteTerm> read_note_terms(std::span<const NoteToken> tokens);

/// `mistyped_note_word` returns the word that `typed` is a likely typo for. When a call lacks a
/// grade or a side, `wanted` narrows the choice to those, and a looser match is accepted.
enum class WantedWord : std::uint8_t { any, grade, side };
[[nodiscard]] std::optional<std::string_view> mistyped_note_word(std::string_view typed,
                                                                 WantedWord wanted);

}  // namespace hairpin::importer
