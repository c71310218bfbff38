#include "ui/hud/note_parts.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace hairpin::ui {
namespace {

using content::PaceNote;
using content::Side;

/// Returns the part for a note that says one word, whose name is also its pictogram's. A phrase
/// such as "bad camber" takes both lines.
NotePart part_saying(const PaceNote& word, bool flipped = false) {
  const std::string text = content::text_of(word);
  const std::size_t space = std::min(text.find(' '), text.size());
  return {content::words_of(word).front(), text.substr(0, space),
          text.substr(std::min(space + 1, text.size())), flipped};
}

NotePart feature_part(const PaceNote& note, PaceNote::Feature feature, PaceNote::Place place,
                      PaceNote::Size size) {
  // The original game's co-driver has no word for a ford.
  if (feature == PaceNote::Feature::ditch && note.passage == PaceNote::Passage::through)
    feature = PaceNote::Feature::water;
  const Side side = note.side_of(place);
  NotePart part =
      part_saying({.feature = feature},
                  (feature == PaceNote::Feature::bad_camber ? note.side : side) == Side::left);
  if (feature != PaceNote::Feature::chicane) part.edge = side;
  part.size = size;
  const std::string qualifier = content::text_of({.size = size, .place = place});
  if (qualifier.empty()) return part;
  part.caption = content::text_of({.feature = feature});
  part.detail = qualifier;
  if (place == PaceNote::Place::none) std::swap(part.caption, part.detail);
  return part;
}

NotePart junction_part(const PaceNote& note) {
  if (note.layout == PaceNote::Layout::none)
    return {"junction", "turn", "", note.side == Side::left};
  NotePart part = part_saying({.layout = note.layout}, note.side == Side::left);
  part.caption = content::text_of({.layout = note.layout, .side = Side::left});
  part.caption.erase(part.caption.rfind(' '));
  part.detail.clear();
  if (note.side != Side::none) return part;
  return {note.layout == PaceNote::Layout::crossroads ? "past_crossroads" : "past_junction",
          part.caption, "straight on"};
}

NotePart line_part(const PaceNote& note) {
  using enum PaceNote::Line;
  NotePart part = part_saying({.line = note.line}, note.side == Side::left);
  if (note.line == cut || note.line == keep_middle) return part;
  part.pictogram = "keep_side";
  if (note.line == keep_out) part.flipped = note.side != Side::left;
  if (note.line == keep_left || note.line == keep_right) part.flipped = note.line == keep_left;
  return part;
}

}  // namespace

std::vector<NotePart> parts_of(const PaceNote& note) {
  const auto is_said = [](auto value) { return value != decltype(value){}; };
  const bool to_the_left = note.side == Side::left;
  std::vector<NotePart> parts;
  const auto add_word = [&](const PaceNote& word, bool flipped = false) {
    if (!content::words_of(word).empty()) parts.push_back(part_saying(word, flipped));
  };
  const auto add_change = [&](PaceNote::Change change, PaceNote::Grade grade) {
    add_word({.change = change});
    if (is_said(change) && is_said(grade)) parts.back().detail = content::text_of({.grade = grade});
  };

  if (note.junction || is_said(note.layout)) parts.push_back(junction_part(note));
  add_word({.length = note.length});
  if (note.side != Side::none) add_change(note.change, note.changed_grade);
  add_change(note.second_change, note.second_changed_grade);
  if (is_said(note.feature))
    parts.push_back(feature_part(note, note.feature, note.place, note.size));
  add_word({.dont_cut = note.dont_cut}, to_the_left);
  if (is_said(note.second_feature))
    parts.push_back(feature_part(note, note.second_feature, note.second_place, {}));
  if (note.side == Side::none) add_change(note.change, note.changed_grade);
  if (note.tail == PaceNote::Tail::stop_ditch) {
    parts.push_back({"ditch", "stop", "ditch"});
  } else {
    add_word({.tail = note.tail});
  }
  if (is_said(note.line)) parts.push_back(line_part(note));
  add_word({.apex = note.apex}, to_the_left);
  add_word({.straight = note.straight});
  add_word({.braking = note.braking});
  add_word({.gradient = note.gradient});
  add_word({.flat = note.flat && note.grade != PaceNote::Grade::six});
  // A call that is only a warning still needs a sign.
  if (parts.empty() && note.side == Side::none) parts.push_back({"care"});
  return parts;
}

}  // namespace hairpin::ui
