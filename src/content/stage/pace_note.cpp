#include "content/stage/pace_note.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <map>

namespace hairpin::content {

namespace {

/// Calls `say_part` with each part of a note in turn, and the words for that part's values.
void for_each_part(const PaceNote& note, auto say_part) {
  const auto say = [&](auto part, std::initializer_list<std::string_view> choices) {
    say_part(static_cast<std::size_t>(part), choices);
  };
  const std::initializer_list<std::string_view> grades{"six", "five", "four",        "three",
                                                       "two", "one",  "openhairpin", "hairpin"};
  const std::initializer_list<std::string_view> changes{"tightens", "opens", "narrows", "widens"};
  const std::initializer_list<std::string_view> features{
      "jump", "crest", "bridge",    "rocks",     "post",    "gate",     "ditch",
      "mud",  "ruts",  "ice",       "badcamber", "rough",   "slippy",   "jump_maybe",
      "logs", "dip",   "bump",      "bumpy",     "chicane", "water",    "tunnel",
      "tree", "bank",  "snow_bank", "berm",      "drop",    "farmyard", "village"};
  const std::initializer_list<std::string_view> places{"inside", "outside", "left", "right"};
  say(note.straight, {"straight"});
  say(note.lead,
      {"and", "into", "30", "50", "70", "100", "120", "150", "200", "250", "300", "400", "500"});
  say(note.warning, {"care", "caution"});
  say(note.braking, {"brake", "slowing"});
  say(note.gradient, {"uphill", "downhill"});
  say(note.layout, {"junction", "crossroads", "t_junction", "fork"});
  say(note.layout != PaceNote::Layout::none && note.side == Side::none, {"straight_on"});
  say(note.flat, {"flat"});
  say(note.length, {"long", "verylong", "short"});
  say(note.junction && !note.square && note.layout == PaceNote::Layout::none, {"turn"});
  say(note.square, {"square"});
  const bool is_graded = !note.square && (!note.flat || note.grade != PaceNote::Grade::six);
  say(is_graded ? note.grade : PaceNote::Grade::none, grades);
  say(note.side, {"left", "right"});
  say(note.trim, {"plus", "minus"});
  say(note.change, changes);
  say(note.changed_grade, grades);
  say(note.second_change, changes);
  say(note.second_changed_grade, grades);
  say(note.passage, {"over", "through"});
  say(note.size, {"small", "big"});
  say(note.feature, features);
  say(note.place, places);
  say(note.apex, {"late", "early"});
  say(note.line, {"cut", "keep_in", "keep_out", "keep_left", "keep_right", "keep_middle"});
  say(note.dont_cut, {"dontcut"});
  say(note.second_feature, features);
  say(note.second_place, places);
  say(note.tail,
      {"ok", "stop_ditch", "onto_tarmac", "onto_snow", "onto_gravel", "onto_mud", "onto_ice"});
}

/// Returns `value`, or the other of the pair if it is `left` or `right`.
template <class Part>
Part swapped(Part value, Part left, Part right) {
  if (value == left) return right;
  return value == right ? left : value;
}

}  // namespace

Side PaceNote::side_of(Place where) const {
  switch (where) {
    case Place::inside: return side;
    case Place::outside: return opposite(side);
    case Place::left: return Side::left;
    case Place::right: return Side::right;
    default: return Side::none;
  }
}

PaceNote mirrored(PaceNote note) {
  note.side = opposite(note.side);
  note.line = swapped(note.line, PaceNote::Line::keep_left, PaceNote::Line::keep_right);
  for (PaceNote::Place* place : {&note.place, &note.second_place})
    *place = swapped(*place, PaceNote::Place::left, PaceNote::Place::right);
  return note;
}

std::vector<std::string_view> words_of(const PaceNote& note) {
  std::vector<std::string_view> words;
  for_each_part(note, [&](std::size_t value, auto choices) {
    if (value > 0) words.push_back(choices.begin()[value - 1]);
  });
  for (const std::string_view hazard : {"jump", "crest", "jump_maybe", "care", "caution"}) {
    if (!note.hazard_last || std::erase(words, hazard) == 0) continue;
    words.push_back(hazard);
    break;
  }
  return words;
}

std::vector<std::string_view> co_driver_words() {
  std::vector<std::string_view> words{"countdown_3", "countdown_2", "countdown_1", "go"};
  const std::vector<std::string_view> optional = optional_co_driver_words();
  for_each_part({}, [&](std::size_t /*value*/, auto choices) {
    for (const std::string_view word : choices) {
      if (std::ranges::count(words, word) + std::ranges::count(optional, word) == 0)
        words.push_back(word);
    }
  });
  return words;
}

std::vector<std::string_view> optional_co_driver_words() {
  return {"brake",   "slowing",     "uphill",    "downhill",   "short",       "plus",
          "minus",   "widens",      "small",     "big",        "dip",         "bump",
          "bumpy",   "chicane",     "water",     "late",       "early",       "cut",
          "keep_in", "keep_out",    "keep_left", "keep_right", "keep_middle", "250",
          "300",     "400",         "500",       "junction",   "crossroads",  "t_junction",
          "fork",    "straight_on", "flat",      "square",     "tunnel",      "tree",
          "bank",    "snow_bank",   "berm",      "drop",       "farmyard",    "village"};
}

std::string text_of(const PaceNote& note) {
  // Words are the names of voice clips, which have no spaces.
  static const std::map<std::string_view, std::string_view> spellings{
      {"dontcut", "dont cut"},
      {"openhairpin", "open hairpin"},
      {"verylong", "very long"},
      {"badcamber", "bad camber"}};
  std::vector<std::string_view> words = words_of(note);
  for (std::string_view& word : words) {
    if (spellings.contains(word)) word = spellings.at(word);
  }
  std::string text = fmt::to_string(fmt::join(words, " "));
  std::ranges::replace(text, '_', ' ');
  return text;
}

}  // namespace hairpin::content
