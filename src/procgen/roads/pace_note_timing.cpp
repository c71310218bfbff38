#include "procgen/roads/pace_note_timing.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace hairpin::procgen {
namespace {

using content::PaceNote;

/// Estimates how long the built-in voice takes to say a call.
Fixed speaking_s(const PaceNote& note) {
  return 0.31_fx * static_cast<int>(content::words_of(note).size()) + 0.08_fx;
}

void drop_refinements(PaceNote& note) {
  note.gradient = {};
  if (note.square) note.layout = {};
  if (note.length == PaceNote::Length::short_bend) note.length = {};
  if (note.feature != PaceNote::Feature::jump) note.size = {};
  if (note.line != PaceNote::Line::cut) note.line = {};
  if (note.lead == PaceNote::Lead::and_then) note.lead = {};
}

void drop_good_news(PaceNote& note) {
  if (note.trim == PaceNote::Trim::plus) note.trim = {};
  if (note.side == content::Side::none) note.flat = false;
  if (note.side != content::Side::none && note.change == PaceNote::Change::opens) note.change = {};
  if (note.lead == PaceNote::Lead::m30) note.lead = {};
  if (note.side == content::Side::none) note.passage = {};
}

void drop_details(PaceNote& note) {
  note.trim = {};
  note.passage = {};
  if (note.warning == PaceNote::Warning::care) note.warning = {};
  if (note.lead <= PaceNote::Lead::m50) note.lead = {};
  if (note.second_feature == PaceNote::Feature::ditch ||
      note.second_feature == PaceNote::Feature::bank) {
    note.second_feature = {};
    note.second_place = {};
  }
}

/// Returns which calls are too long, or must end long before they are due to make way for later
/// ones. Those later calls count too.
std::vector<bool> crowded_calls(std::span<const PaceNote> notes, const content::NotePace& pace) {
  constexpr Fixed max_early_s = 1.1_fx;
  constexpr std::size_t max_words = 8;
  std::vector<bool> crowded(notes.size());
  Fixed next_start_s = Fixed::largest();
  for (std::size_t index = notes.size(); index-- > 0;) {
    const Fixed due_s = pace.time_s_at(notes[index].due_m);
    const Fixed end_s = std::min(due_s, next_start_s);
    if (due_s - end_s > max_early_s) crowded[index] = crowded[index + 1] = true;
    if (content::words_of(notes[index]).size() > max_words) crowded[index] = true;
    // The bound keeps a plan with absurdly many hazards within the range of `Fixed`.
    next_start_s = std::max(end_s - speaking_s(notes[index]), due_s - 60_fx);
  }
  return crowded;
}

}  // namespace

void shorten_crowded_calls(std::span<PaceNote> notes, const content::NotePace& pace) {
  for (const auto shorten : {drop_refinements, drop_good_news, drop_details}) {
    const std::vector<bool> crowded = crowded_calls(notes, pace);
    for (std::size_t index = 0; index < notes.size(); ++index) {
      if (crowded[index]) shorten(notes[index]);
    }
  }
}

}  // namespace hairpin::procgen
