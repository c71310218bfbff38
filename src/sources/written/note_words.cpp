#include "sources/written/note_words.h"

#include <fmt/format.h>

#include <charconv>

#include "core/files.h"
#include "core/spelling.h"
#include "core/text.h"

namespace hairpin {
namespace {

struct NoteWord {
  std::string_view spelling;  ///< It may also be written without its spaces.
  PaceNote part;
};

std::vector<NoteWord> make_note_words() {
  using Note = PaceNote;
  std::vector<NoteWord> words{
      {"straight", {.straight = true}}, {"turn", {.junction = true}},
      {"junction", {.junction = true}}, {"square", {.junction = true, .grade = Note::Grade::two}},
      {"dont cut", {.dont_cut = true}}, {"do not cut", {.dont_cut = true}}};
  const auto add = [&]<class Part>(Part Note::* part,
                                   std::initializer_list<std::string_view> spellings) {
    int value = 0;
    for (const std::string_view spelling : spellings)
      words.emplace_back(NoteWord{spelling}).part.*part = static_cast<Part>(++value);
  };
  add(&Note::lead, {"and", "into"});
  add(&Note::lead, {"then"});
  add(&Note::warning, {"care", "caution"});
  add(&Note::length, {"long", "very long"});
  add(&Note::grade, {"six", "five", "four", "three", "two", "one", "open hairpin", "hairpin"});
  add(&Note::grade, {"6", "5", "4", "3", "2", "1"});
  add(&Note::side, {"left", "right"});
  add(&Note::side, {"l", "r"});
  add(&Note::change, {"tightens", "opens", "narrows"});
  add(&Note::passage, {"over", "through"});
  add(&Note::feature, {"jump", "crest", "bridge", "rocks", "post", "gate", "ditch", "mud", "ruts",
                       "ice", "bad camber", "rough", "slippy", "jump maybe", "logs"});
  add(&Note::place, {"inside", "outside"});
  add(&Note::tail,
      {"ok", "stop ditch", "onto tarmac", "onto snow", "onto gravel", "onto mud", "onto ice"});
  return words;
}

const std::vector<NoteWord>& note_words() {
  static const std::vector<NoteWord> words = make_note_words();
  return words;
}

enum class LetterClass : std::uint8_t { space, comma, digit, letter, sign };

LetterClass class_of_letter(char32_t letter) {
  const auto among = [letter](std::u32string_view letters) {
    return letters.find(letter) != std::u32string_view::npos;
  };
  if (among(U" \t\r-_\u00a0\u2013\u2014")) return LetterClass::space;
  if (among(U",;\n./|!")) return LetterClass::comma;
  if (letter >= '0' && letter <= '9') return LetterClass::digit;
  return (letter >= 'a' && letter <= 'z') || letter > 0x7f ? LetterClass::letter
                                                           : LetterClass::sign;
}

constexpr std::array<std::string_view, 10> unit_words{"zero", "one", "two",   "three", "four",
                                                      "five", "six", "seven", "eight", "nine"};
constexpr std::array<std::string_view, 10> tens_words{
    "zero", "ten", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"};

/// Spelled out. Distances come in tens, so in "fifty three left" the three is a grade.
std::optional<Reading<int>> read_spelled_distance(std::span<const NoteToken> tokens) {
  const auto word = [&](std::size_t index) {
    return index < tokens.size() ? std::string_view(tokens[index].text) : "";
  };
  const auto value_in = [&](const auto& words, std::size_t index) {
    return static_cast<int>(std::ranges::find(words, word(index)) - words.begin()) % 10;
  };
  const int unit = word(0) == "a" ? 1 : value_in(unit_words, 0);
  std::size_t next = unit > 0 ? 1 : 0;
  int metres = 0;
  if (word(next) == "hundred" || word(next) == "thousand") {
    metres = std::max(unit, 1) * (word(next++) == "hundred" ? 100 : 1000);
    if (word(next) == "and" && value_in(tens_words, next + 1) > 0) ++next;
  } else if (value_in(tens_words, next) > 0) {
    metres = unit * 100;
  } else {
    return std::nullopt;
  }
  const int tens = value_in(tens_words, next);
  return Reading<int>{metres + 10 * tens, next + (tens > 0 ? 1 : 0)};
}

}  // namespace

std::vector<NoteToken> split_notes(std::string_view text) {
  const std::string plain = lower_case(text);
  std::vector<NoteToken> tokens;
  LetterClass last = LetterClass::space;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::size_t offset = plain.size() - rest.size();
    const char32_t letter = take_letter(rest);
    if (letter == '\'' || letter == U'\u2019') continue;
    if (letter == '#') {
      rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
      continue;
    }
    const bool in_number = letter == '.' && last == LetterClass::digit && !rest.empty() &&
                           class_of_letter(rest.front()) == LetterClass::digit;
    const LetterClass now = in_number ? last : class_of_letter(letter);
    if (std::exchange(last, now) != now && now != LetterClass::space)
      tokens.push_back({now == LetterClass::comma ? "," : "", offset});
    if (now > LetterClass::comma)
      tokens.back().text += plain.substr(offset, plain.size() - rest.size() - offset);
  }
  return tokens;
}

std::optional<Reading<PaceNote>> read_note_word(std::span<const NoteToken> tokens) {
  constexpr std::size_t longest_word_tokens = 3;
  for (std::size_t count = std::min(tokens.size(), longest_word_tokens); count > 0; --count) {
    std::string joined;
    for (const NoteToken& token : tokens.first(count)) joined += token.text;
    for (const NoteWord& word : note_words()) {
      std::string spelling(word.spelling);
      std::erase(spelling, ' ');
      if (spelling == joined) return Reading<PaceNote>{word.part, count};
    }
  }
  return std::nullopt;
}

std::optional<Reading<int>> read_distance(std::span<const NoteToken> tokens) {
  std::optional<Reading<int>> distance = read_spelled_distance(tokens);
  const std::string& digits = tokens.front().text;
  int metres = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), metres).ptr ==
          digits.data() + digits.size() &&
      metres >= 10)
    distance = {metres, 1};
  constexpr std::array<std::string_view, 3> metre_words{"m", "metres", "meters"};
  if (distance && distance->tokens < tokens.size() &&
      std::ranges::count(metre_words, tokens[distance->tokens].text) > 0)
    ++distance->tokens;
  return distance;
}

std::string unknown_word_text(std::span<const NoteToken> tokens) {
  std::string typed = tokens.front().text;
  if (class_of_letter(typed.front()) == LetterClass::digit ||
      std::ranges::count(unit_words, typed) > 0)
    return fmt::format("'{:.20}' is neither a grade, from 1 to 6, nor a distance, from 10", typed);
  // The slip may be in the second word of two.
  if (tokens.size() > 1 && tokens[1].text != "," &&
      std::ranges::any_of(note_words(), [&](const NoteWord& word) {
        return word.spelling.starts_with(typed + " ");
      }))
    typed += " " + tokens[1].text;
  std::vector<std::string_view> known(tens_words.begin() + 1, tens_words.end());
  known.emplace_back("hundred");
  for (const NoteWord& word : note_words()) {
    if (word.spelling.size() > 1) known.push_back(word.spelling);
  }
  const std::optional<std::string_view> meant = likeliest_word(typed, known);
  return fmt::format(
      "the co-driver has no word '{}'; {}", first_letters(typed, 24),
      meant ? fmt::format("did you mean '{}'?", *meant)
            : "try such as 'three left', 'hairpin right', 'jump', 'onto gravel' or '100'");
}

}  // namespace hairpin
