#include "sources/written/note_text.h"

#include <fmt/format.h>

#include <utility>
#include "sources/written/note_words.h"

namespace hairpin {
namespace {

/// Calls `visit` with each part of `a` and the same part of `b`.
void for_each_pair(auto& a, const PaceNote& b, auto visit) {
  const auto each = [&](auto... parts) { (visit(a.*parts, b.*parts), ...); };
  each(&PaceNote::straight, &PaceNote::warning, &PaceNote::length, &PaceNote::junction,
       &PaceNote::grade, &PaceNote::side, &PaceNote::change, &PaceNote::passage, &PaceNote::feature,
       &PaceNote::place, &PaceNote::dont_cut, &PaceNote::tail);
}

bool is_said(auto part) { return part != decltype(part){}; }

bool share_a_part(const PaceNote& a, const PaceNote& b) {
  bool shared = false;
  for_each_pair(a, b,
                [&](auto own, auto other) { shared = shared || (is_said(own) && is_said(other)); });
  return shared;
}

void add_parts(PaceNote& note, const PaceNote& more) {
  for_each_pair(note, more, [](auto& own, auto other) { own = is_said(other) ? other : own; });
}

bool names_bend(const PaceNote& note) {
  return is_said(note.grade) || is_said(note.side) || note.junction;
}
bool names_thing(const PaceNote& note) {
  return is_said(note.feature) || note.tail > PaceNote::Tail::ok || note.straight;
}

class CallGatherer {
 public:
  explicit CallGatherer(const NoteFault& fail) : fail_(fail) {}

  std::vector<WrittenCall> gather(std::span<const NoteToken> tokens) {
    while (!tokens.empty()) tokens = tokens.subspan(take(tokens));
    end_call();
    calls_.push_back(call_);
    return std::move(calls_);
  }

 private:
  /// Says how many tokens it took.
  std::size_t take(std::span<const NoteToken> tokens) {
    constexpr int longest_straight_m = 10'000;
    const NoteToken& token = tokens.front();
    if (token.text == ",") {
      end_call();
      return 1;
    }
    const auto word = read_note_word(tokens);
    // In "left one fifty" the one is the bend's.
    const bool is_grade = word && is_said(word->meaning.grade) && is_said(call_.note.side) &&
                          !is_said(call_.note.grade);
    if (const auto distance = read_distance(tokens); distance && !is_grade) {
      end_call();
      if (distance->meaning > longest_straight_m - call_.straight_m.floor())
        fail_(token.offset, "a straight may be at most 10,000 m");
      call_.straight_m += Fixed(distance->meaning);
      call_.offset = token.offset;
      return distance->tokens;
    }
    if (!word) fail_(token.offset, unknown_word_text(tokens));
    add(word->meaning, token);
    return word->tokens;
  }

  void add(const PaceNote& part, const NoteToken& token) {
    PaceNote& note = call_.note;
    const bool warns_of_next = is_said(part.warning) && (names_thing(note) || is_said(note.side));
    if (is_said(part.lead) || share_a_part(note, part) || (names_bend(part) && names_thing(note)) ||
        warns_of_next)
      end_call();
    if (is_said(part.lead)) note.lead = part.lead;
    if (!names_bend(note) && !names_thing(note)) call_.offset = token.offset;
    call_.square = call_.square || token.text == "square";
    add_parts(note, part);
  }

  void end_call() {
    PaceNote& note = call_.note;
    if (names_bend(note)) {
      check_bend();
    } else if (!names_thing(note) && !stands_alone()) {
      return;
    }
    calls_.push_back(std::exchange(call_, {.offset = call_.offset}));
  }

  void check_bend() {
    PaceNote& note = call_.note;
    if (note.junction && !is_said(note.grade))
      std::tie(note.grade, call_.square) = std::pair(PaceNote::Grade::two, true);
    if (!is_said(note.side))
      fail_(call_.offset, fmt::format("'{0}' needs a side: '{0} left' or '{0} right'",
                                      text_of({.grade = note.grade})));
    if (!is_said(note.grade))
      fail_(call_.offset,
            fmt::format("'{0}' needs a grade, from 'one {0}', the slowest, to 'six {0}'",
                        text_of({.side = note.side})));
  }

  /// For words that name nothing. Those such as "tightens" go to the call before them, and a
  /// warning waits for the next.
  bool stands_alone() {
    PaceNote& note = call_.note;
    const PaceNote after{.length = note.length,
                         .change = note.change,
                         .place = note.place,
                         .dont_cut = note.dont_cut,
                         .tail = note.tail};
    if (words_of(after).empty()) return false;
    const bool needs_bend =
        is_said(note.length) || (is_said(note.change) && note.change != PaceNote::Change::narrows);
    if (!calls_.empty() && call_.straight_m == 0_fx && !share_a_part(calls_.back().note, after) &&
        (!needs_bend || names_bend(calls_.back().note))) {
      add_parts(calls_.back().note, after);
      note = {.warning = note.warning};
      return false;
    }
    if (needs_bend)
      fail_(call_.offset,
            fmt::format("'{0}' needs a bend, as in 'three left {0}'", text_of(after)));
    return true;
  }

  const NoteFault& fail_;
  std::vector<WrittenCall> calls_;
  WrittenCall call_;
};

}  // namespace

std::vector<WrittenCall> read_notes(std::string_view text, const NoteFault& fail) {
  constexpr std::size_t most_note_bytes = 100'000;
  if (text.size() > most_note_bytes) fail(0, "the notes may be at most 100 KB");
  std::vector<WrittenCall> calls = CallGatherer(fail).gather(split_notes(text));
  if (calls.size() == 1 && calls.front().straight_m == 0_fx)
    fail(0, "there are no notes; begin with such as \"100, three left, 200\"");
  return calls;
}

}  // namespace hairpin
