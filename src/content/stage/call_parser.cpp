#include "content/stage/call_parser.h"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/io/files.h"
#include "core/spelling.h"
#include "core/text.h"

namespace hairpin::content {
namespace {

/// One meaning of a phrase. `set` returns false if that part of the call is already said.
struct PhraseMeaning {
  std::string phrase;
  std::function<bool(PaceNote& note, const PaceNote& before_last_phrase)> set;
};

using PartCondition = bool (*)(const PaceNote& note, const PaceNote& before_last_phrase);

template <class Part>
void add_part_meanings(std::vector<PhraseMeaning>& meanings, Part PaceNote::* part, Part last,
                       PartCondition applies = nullptr) {
  for (int number = 1; number <= static_cast<int>(last); ++number) {
    const auto value = static_cast<Part>(number);
    PaceNote alone;
    alone.*part = value;
    // A junction with no side would also say "straight on".
    const bool is_layout = alone.layout != PaceNote::Layout::none;
    if (is_layout) alone.side = Side::left;
    std::string phrase = text_of(alone);
    if (is_layout) phrase.erase(phrase.rfind(' '));
    meanings.push_back({phrase, [=](PaceNote& note, const PaceNote& before) {
                          if (note.*part != Part{} || (applies && !applies(note, before)))
                            return false;
                          note.*part = value;
                          return true;
                        }});
  }
}

/// A meaning that depends on the phrase before it comes ahead of the plain one.
std::vector<PhraseMeaning> all_phrase_meanings() {
  using Note = PaceNote;
  std::vector<PhraseMeaning> all;
  const auto add = [&all](auto part, auto last, PartCondition applies = nullptr) {
    add_part_meanings(all, part, last, applies);
  };
  add(&Note::changed_grade, Note::Grade::hairpin,
      [](const Note& note, const Note& before) { return note.change != before.change; });
  add(&Note::second_changed_grade, Note::Grade::hairpin, [](const Note& note, const Note& before) {
    return note.second_change != before.second_change;
  });
  add(&Note::place, Note::Place::right,
      [](const Note& note, const Note& before) { return note.feature != before.feature; });
  add(&Note::second_place, Note::Place::right, [](const Note& note, const Note& before) {
    return note.second_feature != before.second_feature;
  });
  add(&Note::feature, Note::Feature::village, [](const Note& note, const Note&) {
    return !note.dont_cut && note.line == Note::Line::none && note.apex == Note::Apex::none;
  });
  add(&Note::second_feature, Note::Feature::village);
  add(&Note::feature, Note::Feature::village);
  add(&Note::lead, Note::Lead::m500);
  add(&Note::warning, Note::Warning::caution);
  add(&Note::braking, Note::Braking::slowing);
  add(&Note::gradient, Note::Gradient::downhill);
  add(&Note::layout, Note::Layout::fork);
  add(&Note::length, Note::Length::short_bend);
  add(&Note::grade, Note::Grade::hairpin);
  add(&Note::side, Side::right);
  add(&Note::trim, Note::Trim::minus);
  add(&Note::change, Note::Change::widens);
  add(&Note::second_change, Note::Change::widens);
  add(&Note::passage, Note::Passage::through);
  add(&Note::size, Note::Size::big);
  add(&Note::place, Note::Place::outside);
  add(&Note::apex, Note::Apex::early);
  add(&Note::line, Note::Line::keep_middle);
  add(&Note::tail, Note::Tail::onto_ice);
  for (const auto flag :
       {&Note::straight, &Note::flat, &Note::junction, &Note::square, &Note::dont_cut})
    add(flag, true);
  all.push_back({"straight on", [](Note& note, const Note&) {
                   if (note.layout == Note::Layout::none) note.layout = Note::Layout::junction;
                   return true;
                 }});
  // The longest phrase that fits is taken, so that "jump maybe" is not "jump".
  std::ranges::stable_sort(all, std::greater(),
                           [](const PhraseMeaning& meaning) { return meaning.phrase.size(); });
  return all;
}

/// Returns the words in lower case, each followed by one space, with a grade's digit spelt out.
std::string spaced_call_words(std::string_view text) {
  constexpr std::array digits{"one", "two", "three", "four", "five", "six"};
  std::string letters;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t letter = take_code_point(text);
    if (letter == U'\'' || letter == U'’') continue;
    const bool parts_words =
        letter <= U' ' || std::u32string_view(U",.;-_\"\u00a0").find(letter) != std::string::npos;
    letters += parts_words ? " " : lower_case(before.substr(0, before.size() - text.size()));
  }
  letters += ' ';
  std::string words;
  for (std::size_t from = 0; (from = letters.find_first_not_of(' ', from)) != std::string::npos;) {
    const std::string word = letters.substr(from, letters.find(' ', from) - from);
    const bool is_grade = word.size() == 1 && word[0] >= '1' && word[0] <= '6';
    words.append(is_grade ? digits[word[0] - '1'] : word).append(" ");
    from += word.size();
  }
  return words;
}

[[noreturn]] void refuse_call_word(std::string_view word, const std::vector<PhraseMeaning>& all) {
  std::vector<std::string_view> known(all.size());
  std::ranges::transform(all, known.begin(), &PhraseMeaning::phrase);
  if (std::ranges::count(known, word) > 0)
    throw Error("the call has no room for \"{}\"; make it a call of its own", word);
  const std::optional<std::string_view> meant = closest_word(word, known);
  throw Error("the co-driver has no word \"{}\"{}", first_code_points(word, 24),
              meant ? fmt::format("; did you mean \"{}\"?", *meant) : "");
}

}  // namespace

PaceNote parse_call(std::string_view text) {
  static const std::vector<PhraseMeaning> meanings = all_phrase_meanings();
  const std::string words = spaced_call_words(text);
  PaceNote note;
  PaceNote before;
  for (std::string_view rest = words; !rest.empty();) {
    const PaceNote so_far = note;
    const auto taken = std::ranges::find_if(meanings, [&](const PhraseMeaning& meaning) {
      return rest.starts_with(meaning.phrase) &&
             rest.substr(meaning.phrase.size()).starts_with(' ') && meaning.set(note, before);
    });
    if (taken == meanings.end()) refuse_call_word(rest.substr(0, rest.find(' ')), meanings);
    rest.remove_prefix(taken->phrase.size() + 1);
    before = so_far;
  }
  if (words_of(note).empty()) throw Error("a call needs at least one word");
  if (note.flat && note.side != Side::none && note.grade == PaceNote::Grade::none && !note.square)
    note.grade = PaceNote::Grade::six;
  // The hazard is said last only if that gives the order in which the words were written.
  note.hazard_last = text_of(note) + ' ' != words;
  note.hazard_last = note.hazard_last && text_of(note) + ' ' == words;
  return note;
}

}  // namespace hairpin::content
