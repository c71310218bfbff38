#include "editor/model/wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/names.h"
#include "import/user_files/note_context.h"

namespace hairpin::editor {
namespace {

using content::PaceNote;

/// A call's words, each with the part of the call that it says.
class CallWords {
 public:
  explicit CallWords(std::string_view words) {
    std::vector<importer::NoteTerm> terms = importer::read_note_terms(importer::split_notes(words));
    importer::resolve_note_terms(
        terms, [](std::size_t, const std::string& why) { throw Error("{}", why); });
    for (const importer::NoteTerm& term : terms) {
      // The two halves of shorthand such as "HPL" have the same range.
      const bool is_half = std::ranges::count(terms, term.offset, &importer::NoteTerm::offset) > 1;
      words_.push_back(
          {is_half ? term.text : std::string(words.substr(term.offset, term.end - term.offset)),
           term.part, term.kind == importer::NoteTerm::Kind::word});
    }
  }

  /// Returns the first value that a word gives to that part of the call.
  template <class Part>
  [[nodiscard]] Part value_of(Part PaceNote::* member) const {
    const auto found =
        std::ranges::find_if(words_, [&](const Word& word) { return word.part.*member != Part{}; });
    return found == words_.end() ? Part{} : found->part.*member;
  }

  /// Puts `text` in place of the words that match, or else at the end.
  std::string replacing(const auto& matches, const std::string& text) {
    const auto place = std::ranges::find_if(words_, matches) - words_.begin();
    std::erase_if(words_, matches);
    words_.insert(words_.begin() + place, {text});
    return joined();
  }

  /// Puts `text` before the feature, in place of any size.
  std::string sized(const std::string& text) {
    std::erase_if(words_, [](const Word& word) {
      return word.part.size != PaceNote::Size::none && word.part.feature == PaceNote::Feature::none;
    });
    const auto feature = std::ranges::find_if(
        words_, [](const Word& word) { return word.part.feature != PaceNote::Feature::none; });
    if (feature != words_.end())
      feature->text =
          content::text_of({.passage = feature->part.passage, .feature = feature->part.feature});
    words_.insert(feature, {text});
    return joined();
  }

  /// Returns an empty string if no word has a side.
  std::string mirrored() {
    bool has_side = false;
    for (Word& word : words_) {
      if (word.part.side == content::Side::none) continue;
      word.text = content::text_of({.side = content::opposite(word.part.side)});
      has_side = true;
    }
    return has_side ? joined() : "";
  }

 private:
  struct Word {
    std::string text;
    PaceNote part;
    bool is_spoken = false;  ///< The "left" of "rocks left" is not, as a side.
  };

  [[nodiscard]] std::string joined() const {
    std::string text;
    for (const Word& word : words_) {
      if (!word.text.empty()) text += (text.empty() ? "" : " ") + word.text;
    }
    return text;
  }

  std::vector<Word> words_;
};

}  // namespace

std::string with_bend(std::string_view words, const PaceNote& bend) {
  return CallWords(words).replacing(
      [](const auto& word) {
        return word.is_spoken &&
               (word.part.grade != PaceNote::Grade::none || word.part.side != content::Side::none ||
                word.part.length != PaceNote::Length::none);
      },
      fmt::format("{}{}{}", content::text_of({.grade = bend.grade, .side = bend.side}),
                  bend.length == PaceNote::Length::none ? "" : " ",
                  content::text_of({.length = bend.length})));
}

std::string with_sides_swapped(std::string_view words) {
  const std::string swapped = CallWords(words).mirrored();
  return swapped.empty() ? std::string(words) : swapped;
}

std::string with_next_length(std::string_view words) {
  constexpr std::array next{"long", "very long", "short", ""};
  CallWords call(words);
  return call.replacing([](const auto& word) { return word.part.length != PaceNote::Length::none; },
                        next[index_of(call.value_of(&PaceNote::length))]);
}

std::string with_next_shape(std::string_view words) {
  constexpr std::array next{"tightens", "opens", "", "tightens", "tightens"};
  CallWords call(words);
  return call.replacing(
      [](const auto& word) {
        return word.part.change != PaceNote::Change::none ||
               word.part.changed_grade != PaceNote::Grade::none;
      },
      next[index_of(call.value_of(&PaceNote::change))]);
}

std::string with_next_size(std::string_view words) {
  constexpr std::array next{"big", "", "small"};
  CallWords call(words);
  return call.sized(next[index_of(call.value_of(&PaceNote::size))]);
}

std::string with_dont_cut_toggled(std::string_view words) {
  CallWords call(words);
  return call.replacing([](const auto& word) { return word.part.dont_cut; },
                        call.value_of(&PaceNote::dont_cut) ? "" : "dont cut");
}

int stepped_straight_m(int metres, int direction) {
  const int judged_m = metres + direction;
  const int step_m = judged_m < 100 ? 10 : judged_m < 200 ? 20 : judged_m < 500 ? 50 : 100;
  const int steps = direction > 0 ? metres / step_m + 1 : (metres - 1) / step_m;
  return std::clamp(steps * step_m, min_straight_m, max_straight_m);
}

}  // namespace hairpin::editor
