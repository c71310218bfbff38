#include "import/user_files/note_words.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>

#include "core/spelling.h"
#include "formats/number_text.h"
#include "import/user_files/note_figures.h"

namespace hairpin::importer {
namespace {

/// Calls `visit` with each spelling in a list that is separated by "|".
void for_each_spelling(std::string_view spellings, const auto& visit) {
  while (!spellings.empty()) {
    const std::size_t end = std::min(spellings.find('|'), spellings.size());
    visit(spellings.substr(0, end));
    spellings.remove_prefix(std::min(end + 1, spellings.size()));
  }
}

/// Maps spellings to terms. Spaces are removed, so that "hair pin" and "dontcut" match too.
class NoteVocabulary {
 public:
  NoteVocabulary() {
    add_bends();
    add_modifiers();
    add_features();
    add_junctions();
    add_roads();
    add_landmarks();
    add_non_call_words();
  }

  [[nodiscard]] const NoteTerm* find(const std::string& joined) const {
    const auto found = terms_.find(joined);
    return found == terms_.end() ? nullptr : &found->second;
  }

 private:
  using Kind = NoteTerm::Kind;
  using Note = content::PaceNote;

  void add(std::string_view spellings, const Note& part, Kind kind = Kind::word, int turn_deg = 0) {
    add_after("", spellings, {kind, part, turn_deg});
  }

  /// Adds each of the spellings after each of the `prefixes`, of which one may be empty.
  void add_after(std::string_view prefixes, std::string_view spellings, const NoteTerm& term) {
    const auto add_with = [&](std::string_view prefix) {
      for_each_spelling(spellings, [&](std::string_view spelling) {
        std::string joined = std::string(prefix).append(spelling);
        std::erase(joined, ' ');
        terms_.emplace(joined, term);
      });
    };
    if (prefixes.empty()) add_with(prefixes);
    for_each_spelling(prefixes, add_with);
  }

  /// Adds the spellings of each value of an enumeration, in order from 1.
  template <class Part>
  void add_values(Part Note::* member, std::initializer_list<std::string_view> values,
                  Kind kind = Kind::word) {
    int value = 0;
    for (const std::string_view spellings : values) {
      Note part;
      part.*member = static_cast<Part>(++value);
      add(spellings, part, kind);
    }
  }

  void add_bends() {
    add_values(&Note::grade, {"six|6", "five|5", "four|4", "three|3", "two|2", "one|1",
                              "open hairpin|open hp|ohp|wide hairpin", "hairpin|hp|u turn"});
    add_values(
        &Note::grade,
        {"slight|slightly|light|absolute|abs|max|gentle", "fast|easy|quick", "medium|med",
         "hard|k|kay|sharp|tight|bad", "slow|very tight|very sharp", "very slow", "", "acute"},
        Kind::descriptive);
    add_values(&Note::grade, {"sicks|sex", "fife", "for|fore", "free", "to|too", "won"},
               Kind::soundalike);
    add("flat|flat out", {.flat = true, .grade = Note::Grade::six}, Kind::descriptive);
    add("kink|kinks", {.grade = Note::Grade::six}, Kind::descriptive, 18);
    add("seven|7|eight|8|nine|9", {.grade = Note::Grade::six}, Kind::descriptive, 22);
    add_values(&Note::side,
               {"left|l|left hand|left hander|lh", "right|r|right hand|right hander|rh|write"});
    add_values(&Note::lead, {"and|then", "into"});
    add("straight|str|strait", {.straight = true});
  }

  void add_modifiers() {
    add_values(&Note::warning,
               {"care|careful|watch out", "caution|danger|double caution|triple caution"});
    add_values(&Note::braking,
               {"brake|brake early|brake late|brake hard|brakes|braking|break|breaking",
                "slowing|slow down"});
    add_values(&Note::gradient,
               {"uphill|u/h|climb|climbs|climbing", "downhill|d/h|dh|descent|descends"});
    add_values(&Note::length, {"long|lg|lng", "very long|extra long|vlg|vl|v long|xlg|xl|very lg",
                               "short|sh|sht"});
    add_values(&Note::trim, {"plus|+", "minus|-"});
    add_values(&Note::change, {"tightens|>|tighten|tightening|tighter|titans|closes|nips|tns",
                               "opens|<|open|opening|opens up|opens out",
                               "narrows|narrow|narrowing|nar|><", "widens|wide|wider|widening"});
    add_values(&Note::passage, {"over|ovr|o/", "through|thru"});
    add_values(&Note::size, {"small|sm|sml|little|tiny", "big|huge|large|massive"});
    add_values(&Note::place, {"inside|ins", "outside|outs|o/s"});
    add_values(&Note::apex, {"late|late apex", "early|early apex"});
    add_values(&Note::line,
               {"cut|cuts", "keep in|stay in|keep inside|stay inside|keep tight|ki|hug",
                "keep out|stay out|keep outside|stay outside|keep wide|stay wide|go wide|ko",
                "keep left|stay left|keep to the left|keep to left|keep l|stay l",
                "keep right|stay right|keep to the right|keep to right|keep r|stay r",
                "keep middle|stay middle|middle|mid|keep mid|stay mid"});
    add("keep centre|keep center|stay centre|stay center", {.line = Note::Line::keep_middle});
    add("dont cut|do not cut|dont|no cut|never cut|nc|n.c|n/c|dc|d/c|d.c|dnc", {.dont_cut = true});
  }

  void add_features() {
    using enum Note::Feature;
    add_values(&Note::feature, {"jump|jumps|jmp|yump",
                                "crest|crests|cr|c|brow",
                                "bridge|brg|br",
                                "rocks|rock|rox|boulder|boulders",
                                "post|posts|pole|poles",
                                "gate|gates|gateway|gate post|gate posts",
                                "ditch|ditches",
                                "mud|muddy",
                                "ruts|rut|rutted|rutty",
                                "ice|icy",
                                "bad camber|off camber|adverse camber",
                                "rough",
                                "slippy|slippery|slip|loose|loose gravel",
                                "jump maybe|maybe jump|may jump",
                                "logs|log|logpile|log piles|wood pile",
                                "dip|dips|compression",
                                "bump|bmp|hump",
                                "bumpy|bumps",
                                "chicane|chic",
                                "water|ford|splash|water splash|water crossing",
                                "tunnel|tunnels|underpass",
                                "tree|trees|stump",
                                "bank|banks|earth bank|rock face",
                                "snow bank|snow banks|snow wall|snow walls",
                                "berm|berms",
                                "drop|drops|drop off|cliff|ravine"});
    for (const auto& [spellings, feature] : {std::pair{"/cr|/c|oc|o/c", crest},
                                             {"/jmp|/j", jump},
                                             {"/br|/brg", bridge},
                                             {"/bmp", bump}})
      add(spellings, {.passage = Note::Passage::over, .feature = feature});
    add("smcr", {.size = Note::Size::small, .feature = crest});
    add("smjmp", {.size = Note::Size::small, .feature = jump});
    add("bigcr", {.size = Note::Size::big, .feature = crest});
    add("bigjmp", {.size = Note::Size::big, .feature = jump});
    add_values(&Note::tail, {"ok", "stop ditch", "onto tarmac|onto asphalt|onto tar|tarmac|asphalt",
                             "onto snow", "onto gravel|gravel|onto dirt", "onto mud", "onto ice"});
  }

  void add_junctions() {
    using enum Note::Layout;
    add("square|sq", {.junction = true, .square = true, .grade = Note::Grade::two}, Kind::word, 90);
    add("turn", {.junction = true});
    for (const auto& [spellings, layout] :
         {std::pair{"junction|jct|jcn|junc|intersection", junction},
          {"crossroads|crossroad|x roads|x road|xrds", crossroads},
          {"t junction|t|tee|tee junction|t jct|t junc", t_junction},
          {"fork|forks|y junction", fork}}) {
      add(spellings, {.layout = layout, .junction = true});
      add_after("past|past the|pass|pass the", spellings,
                {Kind::word, {.layout = layout, .junction = true, .passage = Note::Passage::over}});
    }
    add("side road", {.layout = junction, .junction = true, .passage = Note::Passage::over});
  }

  void add_roads() {
    using enum content::RoadClass;
    const auto add_road = [&](std::string_view spellings, const NoteTerm& term) {
      add_after("|onto|onto the|onto a|into|into the|into a|join|join the|enter", spellings, term);
    };
    for (const auto& [spellings, road] :
         {std::pair{"main road|main rd|highway|wide main road|wide road", main_road},
          {"lane|narrow lane|country lane|farm lane", lane},
          {"track|forest track|farm track|narrow track|forest road", track}})
      add_road(spellings, {.kind = Kind::detail, .detail = RoadDetail{.road = road}});
    add_road("farmyard|farm", {.kind = Kind::word,
                               .part = {.feature = Note::Feature::farmyard},
                               .detail = RoadDetail{.road = yard}});
    add_road("village|village street|street|town", {.kind = Kind::word,
                                                    .part = {.feature = Note::Feature::village},
                                                    .detail = RoadDetail{.road = street}});
    add_after("", "level|levels|level out|levels out|level off|levels off|flattens|flattens out",
              {.kind = Kind::detail, .detail = RoadDetail{.slope = 0_fx}});
    add_after("", "banked|camber|cambered|good camber|on camber|positive camber",
              {.kind = Kind::detail, .detail = RoadDetail{.banked = true}});
  }

  void add_landmarks() {
    using Landmark = content::Landmark::Kind;
    const auto add_landmark = [&](std::string_view spellings, Landmark kind) {
      add_after("|past|past the", spellings,
                {.kind = Kind::detail, .detail = RoadDetail{.landmark = kind}});
    };
    for (std::size_t index = 0; index < count_of<Landmark>; ++index) {
      std::string name(name_of(static_cast<Landmark>(index)));
      std::erase(name, '-');
      // The name may be singular or plural, whichever its own is.
      const std::string other = name.ends_with('s') ? name.substr(0, name.size() - 1) : name + 's';
      add_landmark(name.append("|").append(other), static_cast<Landmark>(index));
    }
    add_landmark("silo|silos", Landmark::grain_silos);
    add_landmark("mast", Landmark::radio_mast);
    add_landmark("stone circle", Landmark::standing_stones);
    add_landmark("hot air balloon", Landmark::balloon);
  }

  void add_non_call_words() {
    add("finish|flying finish|finish line|ff|fin", {}, Kind::finish);
    add("a|an|the|that|which|but|also|some|bit|at|on|in|of|is|it|its|with|very|really|uh|um|er|erm|"
        "okay|now|next|corner|bend|"
        "start|go|stop|"
        "entry|exit|m|metres|meters|yards|yds|deg|degrees|degree",
        {}, Kind::filler);
    add("maybe|blind|deceptive|unseen|sudden|immediate|immediately|nasty|tricky|double|triple|half|"
        "continues|"
        "sweeping|handbrake|steep|neat|exposed",
        {}, Kind::remark);
    add(",|;|\n|.|/|?|:", {}, Kind::pause);
    terms_.emplace("|", NoteTerm{Kind::pause});
    add_values(&Note::warning, {"!", "!!|!!!"}, Kind::mark);
  }

  std::map<std::string, NoteTerm> terms_;
};

/// Returns the longest phrase that the tokens begin with, and how many tokens it has.
std::pair<NoteTerm, std::size_t> read_phrase(std::span<const NoteToken> tokens) {
  static const NoteVocabulary vocabulary;
  constexpr std::size_t max_phrase_tokens = 4;
  std::pair<NoteTerm, std::size_t> found{{}, 1};
  std::string joined;
  for (std::size_t count = 1; count <= std::min(tokens.size(), max_phrase_tokens); ++count) {
    // These words mean little alone, so their phrase continues across a line break.
    if (tokens[count - 1].text == "\n" && is_spelled_among("keep|stay|onto|very|dont", joined))
      continue;
    joined += tokens[count - 1].text;
    if (const NoteTerm* term = vocabulary.find(joined)) found = {*term, count};
  }
  return found;
}

constexpr std::array<std::string_view, 10> unit_words{"zero", "one", "two",   "three", "four",
                                                      "five", "six", "seven", "eight", "nine"};
constexpr std::array<std::string_view, 10> tens_words{
    "zero", "ten", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"};

struct DistanceReading {
  int metres = 0;
  std::size_t tokens = 0;
};

/// Distances come in tens, so in "fifty three left" the three is a grade.
DistanceReading read_spelled_distance(std::span<const NoteToken> tokens) {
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
    return {};
  }
  const int tens = value_in(tens_words, next);
  return {metres + 10 * tens, next + (tens > 0 ? 1 : 0)};
}

/// Reads a distance such as 70, "seventy metres" or "one fifty". It consumes no tokens if there is
/// none.
DistanceReading read_distance(std::span<const NoteToken> tokens) {
  DistanceReading distance = read_spelled_distance(tokens);
  const std::string& digits = tokens.front().text;
  int metres = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), metres).ptr ==
          digits.data() + digits.size() &&
      metres >= 10)
    distance = {metres, 1};
  if (distance.tokens == 0 || distance.tokens == tokens.size()) return distance;
  const std::string& unit = tokens[distance.tokens].text;
  const bool in_yards = is_spelled_among("yards|yds|yd", unit);
  if (in_yards) distance.metres -= distance.metres / 12;
  if (in_yards || is_spelled_among("m|metres|meters|metre|meter|mtrs", unit)) ++distance.tokens;
  return distance;
}

/// Reads "straight 1.2 km" or "1.2 km straight". That word shows that it is no odometer reading.
DistanceReading read_long_straight(std::span<const NoteToken> tokens) {
  if (tokens.size() < 3) return {};
  const std::size_t first = tokens[0].text == "straight" ? 1 : 0;
  if (tokens[first].kind != NoteToken::Kind::number || tokens[first + 1].text != "km" ||
      (first == 0 && tokens[2].text != "straight"))
    return {};
  constexpr double max_km = 1000;
  const double km = formats::parse_number(tokens[first].text).value_or(0);
  if (km <= 0) return {};
  return {static_cast<int>(std::lround(1000 * std::min(km, max_km))), 3};
}

/// Reads "1.2 km", "two kilometres" or "half a mile". A figure that is too large for a straight is
/// a stage's length or a speed.
DistanceReading read_kilometres(std::span<const NoteToken> tokens) {
  constexpr double max_straight_m = 10'000, metres_per_mile = 1609;
  const std::size_t unit = tokens[0].text == "half" ? 2 : 1;
  if (tokens.size() <= unit) return {};
  const bool in_miles = is_spelled_among("mile|miles", tokens[unit].text);
  if (!in_miles &&
      !is_spelled_among("km|kms|kilometre|kilometres|kilometer|kilometers", tokens[unit].text))
    return {};
  std::string figure = tokens[unit - 1].text == "a" ? "one" : tokens[unit - 1].text;
  std::ranges::replace(figure, ',', '.');
  const auto spelled = std::ranges::find(unit_words, figure);
  const std::optional<double> count = spelled == unit_words.end()
                                          ? formats::parse_number(figure)
                                          : std::optional<double>(spelled - unit_words.begin());
  if (!count) return {};
  const double metres = *count * (in_miles ? metres_per_mile : 1000) * (unit == 2 ? 0.5 : 1);
  const bool is_speed = unit + 2 < tokens.size() && tokens[unit + 2].text == "h";
  if (metres > max_straight_m || is_speed) return {};
  return {static_cast<int>(std::lround(metres)), unit + 1};
}

/// Recognises a number that is neither a grade nor a distance, as in "3rd", "120 kph" or "page 12".
bool is_other_figure(std::span<const NoteToken> tokens) {
  if (tokens.size() < 2) return false;
  if (tokens[0].kind == NoteToken::Kind::number)
    return is_spelled_among(
        "st|nd|rd|th|x|s|gear|kph|kmh|mph|km|kms|miles|sec|secs|seconds|min|mins|minutes|%|percent|"
        "rpm|times",
        tokens[1].text);
  const bool is_km_mark = tokens[0].text == "km" && tokens[1].text.find('.') != std::string::npos;
  return tokens[1].kind == NoteToken::Kind::number && (tokens[1].text.size() < 3 || is_km_mark) &&
         is_spelled_among("ss|stage|page|pg|sheet|km|split|sector|car|no", tokens[0].text);
}

std::pair<NoteTerm, std::size_t> read_term(std::span<const NoteToken> tokens) {
  using Kind = NoteTerm::Kind;
  if (auto figure = read_slope_or_width(tokens)) return std::move(*figure);
  if (const DistanceReading straight = read_long_straight(tokens); straight.tokens > 0)
    return {{.kind = Kind::distance, .metres = straight.metres}, straight.tokens};
  if (const DistanceReading far = read_kilometres(tokens); far.tokens > 0)
    return {{.kind = Kind::distance, .metres = far.metres, .may_be_position = true}, far.tokens};
  if (is_other_figure(tokens)) return {{}, 2};
  auto phrase = read_phrase(tokens);
  const DistanceReading distance = read_distance(tokens);
  if (distance.tokens > 0 && !phrase.first.is_grade())
    return {{.kind = Kind::distance, .metres = distance.metres}, distance.tokens};
  phrase.first.metres = distance.metres;

  // A timestamp, such as a subtitle's, is skipped without a notice.
  if (tokens.front().text.find(':') != std::string::npos &&
      tokens.front().kind == NoteToken::Kind::number)
    phrase.first.kind = Kind::filler;
  // Half a grade, such as the 3.5 of "L3.5", is a plus.
  const std::string& text = tokens.front().text;
  if (text.size() == 3 && text.ends_with(".5") && text[0] >= '1' && text[0] <= '5')
    phrase.first = {Kind::descriptive,
                    {.grade = static_cast<content::PaceNote::Grade>('7' - text[0]),
                     .trim = content::PaceNote::Trim::plus}};
  return phrase;
}

bool starts_with_slashes(std::span<const NoteToken> tokens) {
  return tokens.size() > 1 && tokens[0].text == "/" && tokens[1].text == "/" &&
         tokens[0].end == tokens[1].offset;
}

/// Reads "//" and the comment after it. Stage files of format version 1 could put it between calls,
/// so it begins a comment only if something other than calls follows.
std::pair<NoteTerm, std::size_t> read_slashes(std::span<const NoteToken> tokens) {
  using enum NoteTerm::Kind;
  std::size_t end = 2;
  while (end < tokens.size() && tokens[end].text != "\n" &&
         !starts_with_slashes(tokens.subspan(end)))
    ++end;
  bool follows_call = false;
  for (std::size_t index = 2; index < end;) {
    const auto [term, count] = read_term(tokens.subspan(index, end - index));
    // A comment that begins with a call may be meant as calls, so the notice lists it.
    if (term.kind == chatter || term.kind == filler || term.kind == soundalike)
      return {{follows_call ? remark : pause}, end};
    follows_call = follows_call || !term.is_pause();
    index += count;
  }
  NoteTerm separator{pause};
  if (follows_call) separator.notice = "the calls after '//' are built; to leave them out, use '#'";
  return {separator, 1};
}

/// Kilometres that begin several lines of calls, and that only rise, are odometer readings.
void skip_odometer_column(std::vector<NoteTerm>& terms) {
  std::vector<NoteTerm*> column;
  bool starts_line = true;
  for (std::size_t index = 0; index + 1 < terms.size(); ++index) {
    NoteTerm& term = terms[index];
    if (starts_line && term.may_be_position && terms[index + 1].text != "\n")
      column.push_back(&term);
    starts_line = term.text == "\n" || (starts_line && term.text == "|");
  }
  if (column.size() < 2 || column.front()->metres == column.back()->metres ||
      !std::ranges::is_sorted(column, {}, &NoteTerm::metres))
    return;
  for (NoteTerm* term : column) {
    term->kind = NoteTerm::Kind::filler;
    term->notice = "the kilometres that begin the lines are read as an odometer, not as straights";
  }
}

/// A typo is one letter added, dropped or changed, or two adjacent letters swapped.
bool is_one_typo_from(std::string_view typed, std::string_view word) {
  const std::size_t edits = edit_distance(typed, word);
  if (edits != 2 || typed.size() != word.size()) return edits == 1;
  const std::size_t at = std::ranges::mismatch(typed, word).in1 - typed.begin();
  return typed[at] == word[at + 1] && typed[at + 1] == word[at];
}

}  // namespace

bool is_spelled_among(std::string_view spellings, std::string_view word) {
  bool found = false;
  for_each_spelling(spellings,
                    [&](std::string_view spelling) { found = found || spelling == word; });
  return found;
}

bool stands_beside_road(content::PaceNote::Feature feature) {
  using enum content::PaceNote::Feature;
  constexpr std::array features{rocks, post, ditch, logs, tree, bank, snow_bank, berm, drop};
  return std::ranges::count(features, feature) > 0;
}

std::vector<NoteTerm> read_note_terms(std::span<const NoteToken> tokens) {
  std::vector<NoteTerm> terms;
  while (!tokens.empty()) {
    auto [term, count] = starts_with_slashes(tokens) ? read_slashes(tokens) : read_term(tokens);
    term.dash_after = tokens[count - 1].dash_after;
    if (term.dash_after == NoteToken::Dash::ignored_minus && term.kind == NoteTerm::Kind::word)
      term.notice = "a dash after a grade is read as a space; write 'minus' for a slower bend";
    term.offset = tokens.front().offset;
    term.end = tokens[count - 1].end;
    for (const NoteToken& token : tokens.first(count)) term.text += token.text;
    terms.push_back(std::move(term));
    tokens = tokens.subspan(count);
  }
  skip_odometer_column(terms);
  return terms;
}

std::optional<std::string_view> mistyped_note_word(std::string_view typed, WantedWord wanted) {
  constexpr std::array<std::string_view, 3> choices{
      "left|right|three|dont|cut|hairpin|square|straight|tightens|opens|narrows|long|short|jump|"
      "crest|"
      "bridge|chicane|"
      "caution|junction|uphill|downhill|tarmac|gravel|slippy|bumpy|inside|outside|hundred|twenty|"
      "thirty|forty|"
      "fifty|sixty|seventy|eighty|ninety|finish",
      "one|two|three|four|five|six|hairpin|square|slight|medium|flat|easy|fast", "left|right"};
  // These real English words are one edit away from a note word, and are not typos.
  constexpr std::string_view ordinary =
      "lift|let|lest|loft|lefty|rights|righto|there|threw|tree|thee|hairpins|squares|squire|"
      "straights|ovens|"
      "lone|log|lung|longs|shot|sort|shirt|shore|shout|shoot|shorts|snort|sport|jumpy|chest|bride|"
      "bridges|"
      "fridge|chicanes|cautions|junctions|grovel|sloppy|sleepy|insider|hundreds|thirsty|fort|forth|"
      "fifth|sixth|"
      "eighth|eight|finnish|your|our|fine|fire|give|live|drive|fix|last|past|east|fat|flag|once|"
      "none|gone|done|"
      "light|might|night|sight|fight|bright|slide|pour|tour|hour|mix|own|who|too|tow|fact|fist|"
      "cast|vast|"
      "bridged|bridle|caption|cat|cot|crept|cub|cue|cult|cup|curt|cute|dent|donut|dot|downfall|"
      "downhills|foray|grave|gravely|lefts|lent|outsider|seventh|squared|starlight|threes|uphills|"
      "ease|feat|file|fives|fours|foul|flap|flaw|flight|float|non|ones|sit|sir|zone|cone|bone|dive|"
      "least|list|lost|riot|twos";
  constexpr std::size_t max_typed_length = 12, min_length_for_two_typos = 8;
  if (typed.size() < 3 || typed.size() > max_typed_length) return std::nullopt;
  if (is_spelled_among(ordinary, typed) && (wanted != WantedWord::side || typed != "lift"))
    return std::nullopt;
  std::optional<std::string_view> meant;
  for_each_spelling(choices[static_cast<std::size_t>(wanted)], [&](std::string_view word) {
    // People seldom mistype a word's first letter, so "pump" is not a typo for "jump".
    if (wanted == WantedWord::any && typed.front() != word.front() &&
        !std::ranges::is_permutation(typed, word))
      return;
    const bool takes_two =
        word.size() >= min_length_for_two_typos || wanted == WantedWord::side || word == "hairpin";
    if (is_one_typo_from(typed, word) ||
        (!meant && takes_two && typed.size() > 3 && typed.front() == word.front() &&
         edit_distance(typed, word) == 2 && typed.back() == word.back()))
      meant = word;
  });
  return meant;
}

}  // namespace hairpin::importer
