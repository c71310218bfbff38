#include "import/user_files/note_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

#include "import/user_files/note_context.h"

namespace hairpin::importer {
namespace {

/// Calls `visit` with each part of `a` and the same part of `b`.
void for_each_pair(auto& a, const content::PaceNote& b, auto visit) {
  const auto each = [&](auto... parts) { (visit(a.*parts, b.*parts), ...); };
  each(&content::PaceNote::straight, &content::PaceNote::warning, &content::PaceNote::braking,
       &content::PaceNote::gradient, &content::PaceNote::length, &content::PaceNote::junction,
       &content::PaceNote::grade, &content::PaceNote::side, &content::PaceNote::trim,
       &content::PaceNote::change, &content::PaceNote::passage, &content::PaceNote::size,
       &content::PaceNote::feature, &content::PaceNote::place, &content::PaceNote::apex,
       &content::PaceNote::line, &content::PaceNote::dont_cut, &content::PaceNote::second_feature,
       &content::PaceNote::second_place, &content::PaceNote::layout, &content::PaceNote::square,
       &content::PaceNote::tail);
}

bool is_given(auto part) { return part != decltype(part){}; }

bool parts_conflict(const content::PaceNote& a, const content::PaceNote& b) {
  bool shared = false;
  for_each_pair(
      a, b, [&](auto own, auto other) { shared = shared || (is_given(own) && is_given(other)); });
  return shared;
}

void add_parts(content::PaceNote& note, const content::PaceNote& more) {
  for_each_pair(note, more, [](auto& own, auto other) { own = is_given(other) ? other : own; });
  // "Flat" is spoken first, so it is left out if it comes after a bend that is not.
  note.flat = note.flat || (more.flat && (!is_given(note.side) || is_given(more.grade)));
}

bool names_bend(const content::PaceNote& note) {
  return is_given(note.grade) || is_given(note.side) || note.junction;
}
bool names_feature(const content::PaceNote& note) {
  return is_given(note.feature) || is_given(note.second_feature) ||
         note.tail > content::PaceNote::Tail::ok || note.straight;
}
bool changes_radius(content::PaceNote::Change change) {
  return change == content::PaceNote::Change::tightens ||
         change == content::PaceNote::Change::opens;
}

/// Returns whether a feature needs no piece of road of its own. Such a word shares a call with any
/// other feature, and never moves the centre line.
bool is_scenery(content::PaceNote::Feature feature) {
  return feature >= content::PaceNote::Feature::tree;
}

class CallParser {
 public:
  explicit CallParser(const NoteErrorHandler& fail) : fail_(fail) {}

  /// Words that turn out to belong to no call become remarks.
  std::vector<WrittenCall> parse(std::span<NoteTerm> terms) {
    terms_ = terms;
    for (std::size_t index = 0; index < terms.size(); ++index) index += take(index);
    end_call();
    // The road from the flying finish to the stop line is not part of the stage.
    if (finish_m_) call_.straight_m = *finish_m_;
    calls_.push_back(call_);
    return std::move(calls_);
  }

  /// How many bends had a side and no grade.
  std::size_t ungraded = 0;

 private:
  /// Consumes a term, and returns how many further terms it consumed.
  std::size_t take(std::size_t index) {
    using enum NoteTerm::Kind;
    NoteTerm& term = terms_[index];
    // In "left one fifty", the "one" is the bend's grade.
    const bool needs_grade = is_given(call_.note.side) && !is_given(call_.note.grade);
    if (term.kind == distance || (term.is_grade() && term.metres > 0 && !needs_grade)) {
      add_straight(term);
      return term.kind == distance ? 0 : 1;
    }
    if (term.kind == word) add_word(term);
    if ((term.kind == word || term.kind == detail) && term.detail) {
      call_.details.push_back(*term.detail);
      call_.details.back().after_m = call_.straight_m;
    }
    if (term.is_pause() || term.kind == finish) end_call();
    if (term.kind == finish) finish_m_ = call_.straight_m;
    if (term.kind == mark) add_mark(index);
    return 0;
  }

  void add_straight(const NoteTerm& term) {
    constexpr int max_straight_m = 10'000;
    end_call();
    if (term.metres > max_straight_m - call_.straight_m.floor())
      fail_(term.offset, "a straight may be at most 10,000 m");
    call_.straight_m += Fixed(term.metres);
    call_.offset = term.offset;
  }

  /// An exclamation mark warns of the next call, unless it is written at the end of the previous
  /// one.
  void add_mark(std::size_t index) {
    const NoteTerm& mark = terms_[index];
    const NoteTerm* last = index > 0 ? &terms_[index - 1] : nullptr;
    const NoteTerm* next = index + 1 < terms_.size() ? &terms_[index + 1] : nullptr;
    const bool leads_call =
        next != nullptr && !next->is_pause() && next->kind != NoteTerm::Kind::distance;
    const bool trails = last != nullptr && !last->is_pause() &&
                        last->kind != NoteTerm::Kind::distance &&
                        (!leads_call || (last->end == mark.offset && next->offset != mark.end));
    if (!trails) {
      mark_ = std::max(mark_, mark.part.warning);
    } else if (last->kind == NoteTerm::Kind::word && !calls_.empty() &&
               !is_given(call_.note.warning) && call_.straight_m == 0_fx) {
      calls_.back().note.warning = std::max(calls_.back().note.warning, mark.part.warning);
    }
  }

  /// Returns the current call if it is a bend, or else the previous call if that is one.
  content::PaceNote* latest_bend() {
    if (names_bend(call_.note)) return &call_.note;
    return !calls_.empty() && names_bend(calls_.back().note) ? &calls_.back().note : nullptr;
  }

  /// Handles "tightens 2", "<" and ">", which always follow their bend. Returns whether it consumed
  /// the term.
  bool add_to_bend(NoteTerm& term) {
    const bool is_sign = term.text == ">" || term.text == "<";
    if (!is_sign && !is_given(term.part.changed_grade)) return false;
    // A "tightens" that was held for the next bend belongs to the previous one.
    if (!names_bend(call_.note) && changes_radius(call_.note.change)) end_call();
    content::PaceNote* bend = latest_bend();
    if (bend == nullptr || (is_sign && !add_change(*bend, term.part.change))) {
      term.kind = NoteTerm::Kind::remark;
    } else if (!is_sign) {
      if (!changes_radius(bend->change) && !changes_radius(bend->second_change))
        add_change(*bend, term.part.changed_grade > bend->grade
                              ? content::PaceNote::Change::tightens
                              : content::PaceNote::Change::opens);
      (is_given(bend->second_change) ? bend->second_changed_grade : bend->changed_grade) =
          term.part.changed_grade;
    }
    return true;
  }

  static bool add_change(content::PaceNote& bend, content::PaceNote::Change change) {
    if (is_given(bend.second_change)) return false;
    (is_given(bend.change) ? bend.second_change : bend.change) = change;
    return true;
  }

  [[nodiscard]] bool begins_next_call(const content::PaceNote& part) const {
    const content::PaceNote& note = call_.note;
    content::PaceNote own = part;
    // "square junction left" is one junction.
    if (!is_given(note.side)) {
      own.junction = false;
      own.layout = {};
    }
    const bool warns = is_given(part.warning) || is_given(part.braking);
    return is_given(part.lead) || parts_conflict(note, own) ||
           (names_bend(part) && names_feature(note)) ||
           (warns && (names_feature(note) || is_given(note.side)));
  }

  void add_word(NoteTerm& term) {
    if (add_to_bend(term)) return;
    content::PaceNote& note = call_.note;
    if (is_scenery(term.part.feature)) {
      term.part.second_feature = std::exchange(term.part.feature, {});
      term.part.second_place = std::exchange(term.part.place, {});
      term.part.size = {};
    } else if (!is_given(term.part.feature) && !words_.empty() &&
               is_given(words_.back()->part.second_feature)) {
      term.part.second_place = std::exchange(term.part.place, {});
    }
    if (begins_next_call(term.part)) end_call();
    if (is_given(term.part.lead)) note.lead = term.part.lead;
    if (!names_bend(note) && !names_feature(note)) call_.offset = term.offset;
    if (term.turn_deg != 0) call_.turn_deg = term.turn_deg;
    add_parts(note, term.part);
    words_.push_back(&term);
  }

  void end_call() {
    content::PaceNote& note = call_.note;
    if (note.junction && !is_given(note.side)) resolve_sideless_junction();
    if (names_bend(note)) {
      check_bend();
    } else if (!names_feature(note) && !is_given(note.layout) && !stands_alone()) {
      words_.clear();
      return;
    }
    note.warning = std::max(note.warning, std::exchange(mark_, {}));
    if (names_bend(note)) finish_m_.reset();
    if (finish_m_) finish_m_ = 0_fx;
    put_in_spoken_order();
    call_.words_offset = words_.empty() ? call_.offset : words_.front()->offset;
    words_.clear();
    join_junction_to_bend();
    calls_.push_back(std::exchange(call_, {.offset = call_.offset}));
  }

  /// A junction with no side is part of the previous bend, or is one that the road passes.
  void resolve_sideless_junction() {
    content::PaceNote& note = call_.note;
    const bool follows_bend =
        !calls_.empty() && is_given(calls_.back().note.side) && call_.straight_m == 0_fx;
    const bool repeats_junction =
        call_.turn_deg == 90 && follows_bend && calls_.back().note.junction;
    if (is_given(note.grade) && !repeats_junction) return;
    if (follows_bend && is_given(note.layout) && !is_passed(call_)) {
      calls_.back().note.junction = true;
      calls_.back().note.layout = std::exchange(note.layout, {});
    } else if (is_given(note.layout) && follows_straight_on()) {
      content::PaceNote& straight = calls_.back().note;
      straight.layout = std::exchange(note.layout, {});
      straight.straight = false;
      straight.passage = note.passage = {};
    } else if (!is_given(note.layout)) {
      skip_words([](const content::PaceNote& part) { return part.junction; });
    }
    note.junction = note.square = false;
    note.grade = {};
    call_.turn_deg = 0;
  }

  /// Returns whether the last call is the "straight" of "straight over junction".
  [[nodiscard]] bool follows_straight_on() const {
    return !calls_.empty() && call_.straight_m == 0_fx && calls_.back().note.straight &&
           !names_bend(calls_.back().note) && !is_given(calls_.back().note.feature);
  }

  static bool is_passed(const WrittenCall& call) {
    return call.note.straight || is_given(call.note.passage);
  }

  /// In "junction, square left" the two calls are one.
  void join_junction_to_bend() {
    if (std::exchange(junction_waits_, false) && is_given(call_.note.side) &&
        call_.straight_m == 0_fx && !is_given(call_.note.layout)) {
      WrittenCall& junction = calls_.back();
      call_.note.junction = true;
      call_.note.layout = junction.note.layout;
      call_.note.warning = std::max(call_.note.warning, junction.note.warning);
      if (!is_given(call_.note.lead)) call_.note.lead = junction.note.lead;
      call_.straight_m = junction.straight_m;
      for (RoadDetail& detail : call_.details) detail.after_m = junction.straight_m;
      call_.details.insert(call_.details.begin(), junction.details.begin(), junction.details.end());
      calls_.pop_back();
    }
    content::PaceNote& note = call_.note;
    if (!is_given(note.layout) || is_given(note.side)) return;
    junction_waits_ = call_.takes_no_road && !is_passed(call_) && !names_feature(note);
    // The junction's own words say that the route goes straight on.
    note.straight = false;
    if (!is_given(note.feature)) note.passage = {};
  }

  /// Puts a lone feature before the advice or after it, as it was written.
  void put_in_spoken_order() {
    content::PaceNote& note = call_.note;
    call_.goes_straight = note.straight;
    call_.takes_no_road = !names_bend(note) && !is_given(note.feature) && !note.straight &&
                          !is_given(note.tail) && !is_given(note.gradient) &&
                          !is_given(note.change) &&
                          (is_given(note.second_feature) || is_given(note.layout));
    if (is_given(note.feature) == is_given(note.second_feature)) return;
    const auto is_advice = [](const NoteTerm* word) {
      return word->part.dont_cut || is_given(word->part.line);
    };
    const auto is_object = [](const NoteTerm* word) { return names_feature(word->part); };
    const bool advice_is_first =
        std::ranges::find_if(words_, is_advice) < std::ranges::find_if(words_, is_object) &&
        !is_given(note.passage) && !is_given(note.size);
    const bool moves = is_given(note.feature) ? advice_is_first && stands_beside_road(note.feature)
                                              : !advice_is_first;
    if (!moves) return;
    std::swap(note.feature, note.second_feature);
    if (!is_given(note.place) || !is_given(note.second_place)) {
      const auto place = is_given(note.place) ? note.place : note.second_place;
      note.place = note.second_place = {};
      (is_given(note.feature) ? note.place : note.second_place) = place;
    }
  }

  void skip_words(const auto& is_skipped) {
    for (NoteTerm* word : words_) {
      if (is_skipped(word->part)) word->kind = NoteTerm::Kind::remark;
    }
  }

  void check_bend() {
    content::PaceNote& note = call_.note;
    if (note.layout == content::PaceNote::Layout::fork && !is_given(note.grade)) {
      note.grade = content::PaceNote::Grade::five;
    } else if (note.junction && !is_given(note.grade)) {
      std::tie(note.grade, call_.turn_deg) = std::pair(content::PaceNote::Grade::two, 90);
      note.square = is_given(note.layout);
    }
    if (!is_given(note.side))
      fail_(call_.offset, fmt::format("'{0}' needs a side: '{0} left' or '{0} right'",
                                      note.junction && call_.turn_deg == 90
                                          ? "square"
                                          : content::text_of({.grade = note.grade})));
    if (is_given(note.grade)) return;
    note.grade = content::PaceNote::Grade::four;
    ++ungraded;
  }

  /// Handles a call that names no bend or feature, and returns whether it is a call of its own.
  /// Modifiers such as "tightens" join the previous call, and a warning waits for the next.
  bool stands_alone() {
    content::PaceNote& note = call_.note;
    const content::PaceNote waiting{.warning = note.warning, .braking = note.braking};
    content::PaceNote after{.gradient = note.gradient,
                            .length = note.length,
                            .trim = note.trim,
                            .change = note.change,
                            .place = note.place,
                            .apex = note.apex,
                            .line = note.line,
                            .dont_cut = note.dont_cut,
                            .tail = note.tail};
    if (content::words_of(after).empty()) return false;
    const bool needs_bend = is_given(note.length) || is_given(note.trim) || is_given(note.apex) ||
                            changes_radius(note.change);
    const bool follows_call =
        !calls_.empty() && call_.straight_m == 0_fx && !is_given(note.gradient);
    if (follows_call && !parts_conflict(calls_.back().note, after) &&
        (!needs_bend || names_bend(calls_.back().note))) {
      add_parts(calls_.back().note, after);
    } else if (needs_bend) {
      add_to_last_bend(after);
    } else {
      return true;
    }
    note = waiting;
    return false;
  }

  /// Adds modifiers to the previous bend, as in "opens and tightens". Those that conflict are
  /// skipped.
  void add_to_last_bend(content::PaceNote more) {
    content::PaceNote* bend = latest_bend();
    const bool changed = bend != nullptr && is_given(more.change) &&
                         add_change(*bend, std::exchange(more.change, {}));
    const bool added = bend != nullptr && !parts_conflict(*bend, more);
    if (added) add_parts(*bend, more);
    skip_words([&](const content::PaceNote& part) {
      return is_given(part.change) ? !changed : !added && parts_conflict(part, more);
    });
  }

  const NoteErrorHandler& fail_;
  std::span<NoteTerm> terms_;
  std::vector<WrittenCall> calls_;
  WrittenCall call_;
  std::vector<NoteTerm*> words_;  ///< The words of `call_`.
  content::PaceNote::Warning mark_{};
  bool junction_waits_ = false;  ///< The last call is a junction that a bend may yet claim.
  /// The distance from the last call to the finish, once that is called.
  std::optional<Fixed> finish_m_;
};

/// Returns each distinct run of skipped words, as it was typed and in quotes.
std::vector<std::string> skipped_phrases(std::span<const NoteTerm> terms, std::string_view text) {
  using enum NoteTerm::Kind;
  const auto is_skipped = [](const NoteTerm& term) {
    return term.kind == chatter || term.kind == remark;
  };
  const auto is_silent = [&](const NoteTerm& term) {
    return is_skipped(term) || term.kind == filler;
  };
  std::vector<std::string> phrases;
  std::set<std::string> seen;
  for (auto first = terms.begin();
       (first = std::find_if(first, terms.end(), is_silent)) != terms.end();) {
    const auto end = std::find_if_not(first, terms.end(), is_silent);
    std::string phrase(text.substr(first->offset, std::prev(end)->end - first->offset));
    std::ranges::replace_if(
        phrase, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; }, ' ');
    if (std::any_of(first, end, is_skipped) && seen.insert(phrase).second)
      phrases.push_back(fmt::format("'{}'", phrase));
    first = end;
  }
  return phrases;
}

}  // namespace

std::vector<WrittenCall> read_notes(std::string_view text, const NoteErrorHandler& fail,
                                    const LogSink& notice) {
  constexpr std::size_t max_note_bytes = 100'000;
  if (text.size() > max_note_bytes) fail(0, "the notes may be at most 100 KB");
  std::vector<NoteTerm> terms = read_note_terms(split_notes(text));
  resolve_note_terms(terms, fail);
  CallParser parser(fail);
  std::vector<WrittenCall> calls = parser.parse(terms);
  if (calls.size() == 1 && calls.front().straight_m == 0_fx)
    fail(0, "there are no notes; begin with such as \"100, three left, 200\"");

  std::vector<std::string> remarks;
  if (const std::vector<std::string> skipped = skipped_phrases(terms, text); !skipped.empty())
    remarks.push_back(fmt::format("the co-driver skips {}", fmt::join(skipped, ", ")));
  if (const std::size_t count = parser.ungraded; count > 0)
    remarks.push_back(count == 1 ? "a bend with no grade is taken as a four"
                                 : fmt::format("{} bends with no grade are taken as fours", count));
  for (const NoteTerm& term : terms) {
    if (!term.notice.empty() && std::ranges::count(remarks, term.notice) == 0)
      remarks.emplace_back(term.notice);
  }
  if (notice && !remarks.empty()) notice(fmt::to_string(fmt::join(remarks, "; ")));
  return calls;
}

}  // namespace hairpin::importer
