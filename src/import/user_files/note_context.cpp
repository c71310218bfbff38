#include "import/user_files/note_context.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace hairpin::importer {
namespace {

/// Makes one pass over the terms, and tracks which half of a bend (its grade or its side) is
/// expected.
class TermResolver {
 public:
  TermResolver(std::vector<NoteTerm>& terms, const NoteErrorHandler& fail)
      : terms_(terms), fail_(fail) {}

  void resolve() {
    for (std::size_t index = 0; index < terms_.size(); ++index) {
      if (at(index).is_side() || is_feature(at(index))) last_call_ = index;
    }
    for (std::size_t index = 0; index < terms_.size(); ++index) {
      NoteTerm& term = terms_[index];
      switch (term.kind) {
        case Kind::pause:
        case Kind::mark: resolve_pause(index); break;
        case Kind::distance: resolve_distance(index); break;
        case Kind::descriptive:
        case Kind::soundalike: resolve_descriptive(index); break;
        case Kind::word: resolve_word(index); break;
        case Kind::chatter:
          if (!resolve_negation(index)) check_spelling(index);
          break;
        case Kind::detail: resolve_detail(index); break;
        case Kind::finish: resolve_finish(index); break;
        default: break;
      }
      follow(term);
    }
  }

 private:
  using Kind = NoteTerm::Kind;
  using Note = content::PaceNote;
  enum class Expected : std::uint8_t { nothing, grade, side };
  /// Limiting every search keeps the pass linear in time.
  static constexpr std::size_t max_lookahead = 64;

  [[nodiscard]] const NoteTerm& at(std::size_t index) const {
    static const NoteTerm end{Kind::pause, {}, 0, 0, "\n"};
    return index < terms_.size() ? terms_[index] : end;
  }

  /// Finds the nearest term that is not a filler, a remark or a detail, going forwards (1) or
  /// backwards (-1).
  [[nodiscard]] std::size_t beside(std::size_t index, int way) const {
    for (std::size_t steps = 0; steps < max_lookahead; ++steps) {
      index += way;
      const Kind kind = at(index).kind;
      if (kind != Kind::filler && kind != Kind::remark && kind != Kind::detail) break;
    }
    return index;
  }
  [[nodiscard]] const NoteTerm& before(std::size_t index) const { return at(beside(index, -1)); }
  [[nodiscard]] const NoteTerm& after(std::size_t index) const { return at(beside(index, 1)); }
  [[nodiscard]] bool touches_last(std::size_t index) const {
    return at(index - 1).end == at(index).offset;
  }
  [[nodiscard]] bool is_beside_chatter(std::size_t index) const {
    return before(index).kind == Kind::chatter || after(index).kind == Kind::chatter;
  }

  static bool is_feature(const NoteTerm& term) {
    return term.kind == Kind::word && (term.part.feature != Note::Feature::none ||
                                       term.part.tail > Note::Tail::ok || term.part.straight);
  }
  static bool ends_bend(const NoteTerm& term) {
    return term.is_pause() || term.kind == Kind::distance || is_feature(term) ||
           term.part.lead != Note::Lead::none;
  }

  /// Finds the next grade, side, descriptive grade or chatter, or else whatever ends the bend.
  [[nodiscard]] std::size_t next_half(std::size_t index) const {
    for (std::size_t steps = 0; steps < max_lookahead; ++steps) {
      const NoteTerm& term = at(++index);
      if (term.is_grade() || term.is_side() || term.kind == Kind::descriptive ||
          term.kind == Kind::chatter || ends_bend(term))
        break;
    }
    return index;
  }

  /// Returns whether a grade or a side is left over when those that follow it are paired. The 3 is
  /// left over in "3 L4", but not in "3 left 4 right".
  [[nodiscard]] bool is_unpaired(std::size_t index) const {
    std::size_t count = 1;
    for (std::size_t last = index; count < max_lookahead; ++count) {
      std::size_t next = next_half(last);
      // One stray word may stand within a bend.
      if (count == 1 && at(next).kind == Kind::chatter && at(index).is_grade() &&
          at(index).text != "one")
        next = next_half(next);
      // A junction needs no grade.
      if (at(last).is_side() && count % 2 == 1 && has_junction(last, next)) return false;
      if (at(last).is_grade() ? !at(next).is_side() : !at(next).is_grade()) break;
      const bool starts_pair = count % 2 == 0;
      if (starts_pair && at(next).is_grade() &&
          (at(next).metres > 0 || (at(next + 1).kind == Kind::chatter && !touches_last(next))))
        break;
      last = next;
    }
    return count % 2 == 1;
  }

  [[nodiscard]] bool has_junction(std::size_t from, std::size_t to) const {
    while (++from < to) {
      if (at(from).part.junction) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_lone_side(std::size_t index) const {
    return at(index).is_side() && is_unpaired(index);
  }
  [[nodiscard]] bool is_lone_grade(std::size_t index) const {
    return at(index).is_grade() && at(index).metres == 0 && is_unpaired(index);
  }
  [[nodiscard]] bool needs_grade() const { return expected_ == Expected::grade && !in_junction_; }

  void follow(const NoteTerm& term) {
    has_road_ = has_road_ || term.kind == Kind::distance || term.is_side();
    in_heading_ = !has_road_ && term.text != "\n" && (in_heading_ || term.kind == Kind::chatter);
    if (term.kind == Kind::word && term.part.junction) in_junction_ = true;
    if (term.is_grade() || term.is_side()) {
      const bool completes = expected_ == (term.is_grade() ? Expected::grade : Expected::side);
      const Expected other = term.is_grade() ? Expected::side : Expected::grade;
      expected_ = completes ? Expected::nothing : other;
      in_junction_ = in_junction_ && !completes;
      has_bend_ = has_bend_ || completes || in_junction_;
    } else if (ends_bend(term)) {
      expected_ = Expected::nothing;
      in_junction_ = false;
    }
  }

  /// Ignores a pause between the two halves of a bend. A table may have a column for each half, and
  /// a comma or a line break may fall between them.
  void resolve_pause(std::size_t index) {
    if (at(index).kind == Kind::mark) return;
    const bool next_is_grade =
        is_lone_grade(index + 1) ||
        (at(index + 1).kind == Kind::descriptive && !at(index + 2).is_side());
    if ((needs_grade() && next_is_grade) ||
        (expected_ == Expected::side && is_lone_side(index + 1)))
      terms_[index].kind = Kind::filler;
  }

  /// The stage ends at "finish", unless the word is only part of chatter.
  void resolve_finish(std::size_t index) {
    if (index >= last_call_) return;
    if (!has_road_ || is_beside_chatter(index)) {
      terms_[index].kind = Kind::chatter;
      return;
    }
    terms_[index].notice = "the stage ends at 'finish', so the calls after it are left out";
    terms_.resize(index + 1);
  }

  /// A figure or a landmark counts anywhere, but a word such as "level" may be part of chatter.
  void resolve_detail(std::size_t index) {
    NoteTerm& term = terms_[index];
    const bool has_figure = term.detail->width_m || term.detail->slope.value_or(0_fx) != 0_fx;
    if (!has_figure && !term.detail->landmark && is_beside_chatter(index))
      term.kind = Kind::chatter;
  }

  /// Skips a word that is denied, as in "no jump" or "not a big crest". Returns whether it did.
  bool resolve_negation(std::size_t index) {
    constexpr auto negations =
        std::to_array<std::string_view>({"no", "not", "never", "without", "isnt", "doesnt"});
    std::size_t last = at(index + 1).kind == Kind::detail ? index + 1 : beside(index, 1);
    if (at(last).part.size != Note::Size::none && is_feature(after(last))) last = beside(last, 1);
    const NoteTerm& denied = at(last);
    // A bare "dont" means "don't cut", so it denies only a verb: "dont rocks inside" has rocks.
    const bool denies = at(index).text == "dont"
                            ? denied.text == "jump"
                            : std::ranges::count(negations, at(index).text) > 0;
    if (!denies || (denied.kind != Kind::word && denied.kind != Kind::detail) ||
        denied.is_grade() || denied.is_side() || denied.part.lead != Note::Lead::none)
      return false;
    for (; index <= last; ++index) terms_[index].kind = Kind::remark;
    return true;
  }

  /// Returns whether kilometres tell a place or the stage's length, as in "at 3 km" or "2 km to
  /// go".
  [[nodiscard]] bool is_place_in_stage(std::size_t index) const {
    return at(index).may_be_position &&
           (in_heading_ || at(index - 1).text == "at" || at(index + 1).text == "from" ||
            (at(index + 1).text == "to" && at(index + 2).text == "go"));
  }

  void resolve_distance(std::size_t index) {
    NoteTerm& term = terms_[index];
    if (is_place_in_stage(index)) term.kind = Kind::chatter;
    if (term.may_be_position) return;
    const bool in_degrees = at(index + 1).text.starts_with("deg");
    const bool is_angle = term.metres == 45 || term.metres == 90 || term.metres == 180 ||
                          (in_degrees && term.metres <= 180);
    const bool leads_side = expected_ == Expected::nothing && is_lone_side(beside(index, 1)) &&
                            at(next_half(beside(index, 1))).kind != Kind::descriptive;
    if (is_angle && (needs_grade() || leads_side || in_degrees)) {
      // These are the largest angles of each grade, from six to the open hairpin.
      constexpr std::array max_turn_deg{25, 35, 50, 70, 95, 120, 150};
      term.part.grade = static_cast<Note::Grade>(
          std::ranges::lower_bound(max_turn_deg, term.metres) - max_turn_deg.begin() + 1);
      term.kind = Kind::word;
      term.turn_deg = std::min(std::exchange(term.metres, 0), 170);
    } else if (at(index - 1).kind == Kind::chatter &&
               (term.metres % 5 != 0 || term.metres > 1900)) {
      term.kind = Kind::chatter;  // It may be a year, for example.
    }
  }

  /// Returns whether a call begins there that "flat" can lead, as in "flat over crest".
  [[nodiscard]] bool is_taken_flat(std::size_t index) const {
    if (at(index).part.passage != Note::Passage::none) ++index;
    if (at(index).part.size != Note::Size::none && !is_feature(at(index))) ++index;
    return at(index).part.feature != Note::Feature::none ||
           ((at(index).is_grade() || at(index).is_side()) && !is_unpaired(index));
  }

  void resolve_descriptive(std::size_t index) {
    NoteTerm& term = terms_[index];
    const bool sounds_alike = term.kind == Kind::soundalike;
    const std::size_t next = sounds_alike ? index + 1 : next_half(index);
    const bool follows_side =
        needs_grade() && !is_lone_grade(next) &&
        (!sounds_alike || (at(index - 1).is_side() && at(next).kind != Kind::chatter));
    const bool leads_side = expected_ == Expected::nothing && is_lone_side(next) &&
                            (!sounds_alike || before(index).kind != Kind::chatter);
    if (follows_side || leads_side) {
      term.kind = Kind::word;
    } else if (term.part.flat && expected_ == Expected::nothing && is_taken_flat(index + 1)) {
      term.kind = Kind::word;
      term.part = {.flat = true};
    } else if (is_feature(at(index + 1)) && term.text == "slight") {
      term = {Kind::word, {.size = Note::Size::small}, 0, 0, term.text, term.offset, term.end};
    } else if (term.text.starts_with("kink")) {
      term.kind = Kind::word;
      term.part.side = (kinks_++ % 2 == 0) ? content::Side::left : content::Side::right;
      if (at(index - 1).is_side() || at(index - 1).is_grade() || at(next).is_grade() ||
          at(next).is_side())
        term.kind = Kind::remark;
    } else {
      term.kind = sounds_alike ? Kind::filler : Kind::remark;
    }
  }

  void resolve_word(std::size_t index) {
    NoteTerm& term = terms_[index];
    if (term.is_grade()) return resolve_grade(index);
    if (term.is_side()) return resolve_side(index);
    if (resolve_negation(index)) return;
    if (term.text == "+" && !touches_last(index) && !touches_last(index + 1) &&
        expected_ == Expected::nothing && at(index + 1).kind == Kind::word &&
        at(index + 1).part.change == Note::Change::none)
      term.part = {.lead = Note::Lead::and_then};
    if (term.part.size != Note::Size::none && !is_feature(term)) return resolve_size(index);
    if (term.part.feature == Note::Feature::chicane) return resolve_chicane(index);
    if (term.text == "dont" &&
        (after(index).kind == Kind::chatter || after(index).part.braking != Note::Braking::none)) {
      if (mistyped_note_word(after(index).text, WantedWord::any)) return;
      term.kind = terms_[beside(index, 1)].kind = Kind::chatter;
    } else if (is_part_of_chatter(index)) {
      term.kind = Kind::chatter;
    }
  }

  /// Returns whether a word is only part of chatter, like the "long" of "long way to go". Hazards
  /// and warnings count wherever they appear, except everyday words such as "bank" and "drop".
  [[nodiscard]] bool is_part_of_chatter(std::size_t index) const {
    const Note& part = at(index).part;
    const bool stands_anywhere =
        (part.feature != Note::Feature::none && part.feature <= Note::Feature::tree &&
         at(index).text.size() > 2) ||
        at(index).text.starts_with("onto") || part.warning != Note::Warning::none ||
        part.braking != Note::Braking::none || part.gradient != Note::Gradient::none ||
        part.dont_cut || part.line > Note::Line::cut;
    const auto is_call = [](const NoteTerm& term) {
      return (term.kind == Kind::word && term.part.lead == Note::Lead::none) ||
             term.kind == Kind::descriptive;
    };
    if (part.lead != Note::Lead::none) return after(index).kind == Kind::chatter;
    if (part.feature > Note::Feature::tree && after(index).kind == Kind::chatter &&
        at(index + 1).text != "both")
      return !at(index).detail;
    return !stands_anywhere && is_beside_chatter(index) && !is_call(before(index)) &&
           !is_call(after(index));
  }

  void resolve_grade(std::size_t index) {
    NoteTerm& term = terms_[index];
    // A junction needs no grade, so the one after it may begin the next bend.
    if (in_junction_ && expected_ == Expected::grade && !is_unpaired(index))
      expected_ = Expected::nothing;
    if (expected_ == Expected::grade || resolve_grade_range(index)) return;
    const Note::Change change =
        before(index).kind == Kind::word ? before(index).part.change : Note::Change::none;
    const bool follows_change = has_bend_ && expected_ == Expected::nothing &&
                                (change == Note::Change::tightens || change == Note::Change::opens);
    const bool says_to = at(index - 1).text == "to";
    // An example is "tightens over crest to 2".
    const bool ends_change =
        has_bend_ && says_to && is_lone_grade(index) && !is_beside_chatter(index);
    if (ends_change || (follows_change && (is_lone_grade(index) || says_to))) {
      term.part = {.changed_grade = term.part.grade};
      // In "tightens to 2 left" the side is said again.
      if (is_lone_side(index + 1)) terms_[index + 1].kind = Kind::filler;
    } else if (term.text == "five" && at(index - 1).kind == Kind::distance &&
               at(index - 1).text.ends_with("ty") && is_unpaired(index) &&
               !is_lone_side(index + 2)) {
      terms_[index - 1].metres += 5;
      term.kind = Kind::filler;
    } else if (term.metres == 0 && is_stray_grade(index)) {
      term.kind = Kind::chatter;
    }
  }

  /// Skips the spare grade of "right 4/5", "4/5 right" or "right 3-4". Returns whether it did. In
  /// "right 4/5 left" there is none to spare.
  bool resolve_grade_range(std::size_t index) {
    const auto is_slash_between_grades = [&](std::size_t slash) {
      return at(slash).text == "/" && at(slash - 1).is_grade() && at(slash + 1).is_grade() &&
             touches_last(slash) && touches_last(slash + 1);
    };
    const bool has_side =
        at(index + 1).is_side() || (at(index + 1).is_pause() && is_lone_side(index + 2));
    if (has_side || !is_lone_grade(index)) return false;
    if (is_slash_between_grades(index - 1)) {
      terms_[index - 1].kind = Kind::filler;
    } else if (is_slash_between_grades(index + 1) &&
               before(index).part.change == Note::Change::none) {
      terms_[index + 1].kind = Kind::filler;
    } else if (at(index - 1).dash_after != NoteToken::Dash::range || !at(index - 1).is_grade()) {
      return false;
    }
    terms_[index].kind = Kind::filler;
    terms_[index].notice = "of two grades such as '4/5', the one beside the direction is used";
    return true;
  }

  [[nodiscard]] bool is_stray_grade(std::size_t index) const {
    constexpr auto before_pronoun =
        std::to_array<std::string_view>({"this", "that", "good", "nice", "last", "another"});
    if (at(index).text == "one" && std::ranges::count(before_pronoun, at(index - 1).text) > 0)
      return true;
    if (!is_unpaired(index)) return false;
    const NoteTerm& next = after(index);
    if (next.kind == Kind::chatter && mistyped_note_word(next.text, WantedWord::side)) return false;
    const bool counts_features = at(index + 1).text.ends_with('s') && is_feature(at(index + 1));
    return counts_features || at(index - 1).text == "the" || is_beside_chatter(index) ||
           after(index).is_grade() || is_countdown(index);
  }

  [[nodiscard]] bool is_countdown(std::size_t index) const {
    for (std::size_t steps = 0;
         steps < max_lookahead && (at(index).is_grade() || at(index).is_pause()); ++steps)
      ++index;
    return at(index).text == "go";
  }

  void resolve_side(std::size_t index) {
    if (expected_ == Expected::side || in_junction_ || !is_unpaired(index)) return;
    const NoteTerm& next = at(index + 1);
    if (next.part.feature == Note::Feature::chicane ||
        (next.is_side() && at(index + 2).part.feature == Note::Feature::chicane) ||
        (next.text == "entry" && after(index).part.feature == Note::Feature::chicane)) {
      if (chicane_entry_ == content::Side::none) chicane_entry_ = at(index).part.side;
      terms_[index].kind = Kind::filler;
      return;
    }
    const bool has_grade = next.kind == Kind::descriptive && !at(index + 2).is_side();
    const bool next_is_typo =
        next.kind == Kind::chatter && mistyped_note_word(next.text, WantedWord::grade);
    if (has_grade || next_is_typo || resolve_position(index)) return;
    if (at(index - 1).text == "the" || at(index - 1).text == "on" || is_beside_chatter(index))
      terms_[index].kind = Kind::chatter;
  }

  /// Gives the side of "rocks left" or "church on the right" to that object. Returns whether it
  /// did.
  bool resolve_position(std::size_t index) {
    std::size_t owner = index - 1;
    while (index - owner < max_lookahead &&
           (at(owner).kind == Kind::filler || at(owner).kind == Kind::remark))
      --owner;
    const content::Side side = at(index).part.side;
    if (at(owner).kind == Kind::detail && at(owner).detail->landmark) {
      terms_[owner].detail->side = side;
    } else if (at(owner).kind == Kind::word && stands_beside_road(at(owner).part.feature)) {
      terms_[owner].part.place = place_on(side);
    } else {
      return false;
    }
    terms_[index].kind = Kind::filler;
    return true;
  }

  static Note::Place place_on(content::Side side) {
    return side == content::Side::left ? Note::Place::left : Note::Place::right;
  }

  /// A chicane's first turn is to the side that is named first, before the word or after it.
  void resolve_chicane(std::size_t index) {
    for (std::size_t next = index + 1; next <= index + 3 && is_lone_side(next); ++next) {
      if (chicane_entry_ == content::Side::none) chicane_entry_ = at(next).part.side;
      terms_[next].kind = Kind::filler;
    }
    const content::Side entry = std::exchange(chicane_entry_, content::Side::none);
    if (entry != content::Side::none) terms_[index].part.place = place_on(entry);
  }

  /// "big" and "small" belong to the feature after them, or else to the one before.
  void resolve_size(std::size_t index) {
    const Note::Size size = terms_[index].part.size;
    const std::size_t next = beside(index, 1);
    const std::size_t owner = at(next).part.feature != Note::Feature::none ? next : index - 1;
    const bool fits = at(owner).kind == Kind::word &&
                      at(owner).part.feature != Note::Feature::none &&
                      at(next).kind != Kind::chatter;
    if (fits) terms_[owner].part.size = size;
    terms_[index].kind = fits ? Kind::filler : Kind::remark;
  }

  void check_spelling(std::size_t index) const {
    const NoteTerm& term = at(index);
    std::optional<std::string_view> meant;
    if (expected_ == Expected::side || is_lone_grade(index + 1))
      meant = mistyped_note_word(term.text, WantedWord::side);
    // Amid other chatter, it is more likely an unknown word than a typo.
    const bool is_alone = !is_beside_chatter(index);
    if (!meant && (needs_grade() || (is_alone && is_lone_side(index + 1))))
      meant = mistyped_note_word(term.text, WantedWord::grade);
    if (!meant && is_alone) meant = mistyped_note_word(term.text, WantedWord::any);
    if (meant)
      fail_(term.offset,
            fmt::format("the co-driver has no word '{}'; did you mean '{}'?", term.text, *meant));
  }

  std::vector<NoteTerm>& terms_;
  const NoteErrorHandler& fail_;
  Expected expected_ = Expected::nothing;
  bool in_junction_ = false, has_bend_ = false, has_road_ = false;
  bool in_heading_ = false;    ///< The line began with chatter, and the road has not begun.
  std::size_t last_call_ = 0;  ///< The index of the last side or feature.
  content::Side chicane_entry_ = content::Side::none;
  int kinks_ = 0;
};

}  // namespace

void resolve_note_terms(std::vector<NoteTerm>& terms, const NoteErrorHandler& fail) {
  TermResolver(terms, fail).resolve();
}

}  // namespace hairpin::importer
