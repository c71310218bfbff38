#include "procgen/roads/pace_notes.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <tuple>

#include "procgen/roads/pace_note_bends.h"
#include "procgen/roads/pace_note_features.h"
#include "procgen/roads/pace_note_hazards.h"
#include "procgen/roads/pace_note_timing.h"

namespace hairpin::procgen {
namespace {

using content::PaceNote;

bool is_bend(const PaceNote& note) { return note.side != content::Side::none; }

/// Sorts calls, and removes those that are not between the start and the finish.
std::vector<PaceNote> on_stage(std::vector<PaceNote> notes, const content::Route& route) {
  std::erase_if(
      notes, [&](const PaceNote& note) { return note.at_m < 0_fx || note.at_m > route.length_m; });
  std::ranges::stable_sort(notes, {}, &PaceNote::at_m);
  return notes;
}

/// Adds the feature, width or surface of `part` to `call`, and returns whether it belongs there.
bool merge_call(PaceNote& call, const PaceNote& part) {
  constexpr Fixed max_from_entry_m = 40_fx;
  const bool has_feature = part.feature != PaceNote::Feature::none;
  // A change of width or surface is gradual or felt late, so it joins a call from further away.
  const Fixed margin_m = has_feature ? 4_fx : 20_fx;
  if (part.at_m < call.at_m - margin_m ||
      part.at_m > call.at_m + std::min(call.length_m + margin_m, max_from_entry_m))
    return false;
  if (has_feature) {
    if (call.feature != PaceNote::Feature::none || part.feature == PaceNote::Feature::chicane)
      return false;
    std::tie(call.passage, call.size, call.feature) =
        std::tie(part.passage, part.size, part.feature);
  } else if (part.tail != PaceNote::Tail::none) {
    if (call.tail != PaceNote::Tail::none) return false;
    call.tail = part.tail;
  } else {
    if (call.has(PaceNote::Change::narrows) || call.has(PaceNote::Change::widens)) return false;
    (call.change == PaceNote::Change::none ? call.change : call.second_change) = part.change;
  }
  return true;
}

/// Merges each of `parts` into a call at its place, or else makes it a call of its own.
void merge_calls(std::vector<PaceNote>& notes, std::span<const PaceNote> parts) {
  for (const PaceNote& part : parts) {
    const auto takes_part = [&](PaceNote& call) { return merge_call(call, part); };
    if (std::ranges::none_of(notes, takes_part))
      notes.insert(std::ranges::upper_bound(notes, part.at_m, {}, &PaceNote::at_m), part);
  }
}

bool hides_road(const PaceNote& note) {
  return note.has(PaceNote::Feature::crest) || note.has(PaceNote::Feature::jump) ||
         note.has(PaceNote::Feature::jump_maybe);
}

/// Advises on speed: "caution" where a fast stretch ends in danger, and "flat" where it does not.
void advise_speed(PaceNote& note, const content::Route& route, const content::NotePace& pace) {
  constexpr Fixed steep_fall_m = 4_fx;
  if (note.has(PaceNote::Feature::water) ||
      (note.has(PaceNote::Feature::bridge) && route.width_at(note.at_m + note.length_m / 2) < 5_fx))
    note.warning = PaceNote::Warning::care;
  if (pace.needs_caution(note)) note.warning = PaceNote::Warning::caution;
  if (pace.brakes_hard_for(note) && is_bend(note) &&
      route.position_at(note.at_m - 40_fx).y - route.position_at(note.at_m).y > steep_fall_m)
    note.gradient = PaceNote::Gradient::downhill;

  const bool is_gentle = note.grade == PaceNote::Grade::six && note.trim != PaceNote::Trim::minus &&
                         !note.has(PaceNote::Change::tightens);
  const bool may_be_flat = is_bend(note) ? is_gentle : note.has(PaceNote::Feature::crest);
  if (may_be_flat && !note.is_dangerous() && !note.has(PaceNote::Feature::jump) &&
      note.layout == PaceNote::Layout::none && pace.is_flat_out(note)) {
    note.flat = true;
    note.trim = {};
  }
}

/// Places the car on a crest or a jump, beyond which the driver cannot see or cannot steer.
void advise_line(PaceNote& note, const PaceNote* next, const content::Route& route) {
  constexpr Fixed blind_m = 48_fx, narrow_m = 5.5_fx;
  if (is_bend(note) || !hides_road(note)) return;
  const bool flies = !note.has(PaceNote::Feature::crest);
  if (next != nullptr && next->grade >= PaceNote::Grade::four &&
      next->at_m - note.at_m < (flies ? blind_m * 3 / 2 : blind_m)) {
    note.line =
        next->side == content::Side::left ? PaceNote::Line::keep_right : PaceNote::Line::keep_left;
    if (flies || next->grade >= PaceNote::Grade::two)
      note.warning = flies && next->grade >= PaceNote::Grade::three ? PaceNote::Warning::caution
                                                                    : PaceNote::Warning::care;
  } else if (flies && route.width_at(note.at_m) < narrow_m) {
    note.line = PaceNote::Line::keep_middle;
  }
}

}  // namespace

PaceNote::Lead lead_for_gap(Fixed gap_m) {
  constexpr std::array max_gaps_m{14_fx,  24_fx,  40_fx,  60_fx,  85_fx,  110_fx,
                                  135_fx, 175_fx, 225_fx, 275_fx, 350_fx, 450_fx};
  using enum PaceNote::Lead;
  constexpr std::array leads{into, and_then, m30,  m50,  m70,  m100, m120,
                             m150, m200,     m250, m300, m400, m500};
  return leads[std::ranges::lower_bound(max_gaps_m, gap_m) - max_gaps_m.begin()];
}

void time_pace_notes(content::Route& route, content::Tyre tyre) {
  const content::NotePace pace(route, tyre);
  for (PaceNote& note : route.notes) note.due_m = pace.braking_point_m(note.at_m);
}

std::vector<PaceNote> generate_pace_notes(const content::RoadPlan& plan, content::Tyre tyre) {
  const content::Route& route = plan.route;
  std::vector<PaceNote> notes = on_stage(call_bends(plan), route);
  merge_calls(notes, on_stage(call_features(plan), route));
  call_roadside(plan, notes);
  std::ranges::stable_sort(notes, {}, &PaceNote::at_m);
  merge_calls(notes, on_stage(call_road_changes(route), route));

  const content::NotePace pace(route, tyre);
  Fixed last_end_m;
  for (std::size_t index = 0; index < notes.size(); ++index) {
    PaceNote& note = notes[index];
    note.lead = lead_for_gap(note.at_m - last_end_m);
    // Only a bend is driven "into".
    if (note.lead == PaceNote::Lead::into && !is_bend(note)) note.lead = {};
    last_end_m = std::max(last_end_m, note.at_m + note.length_m);
    note.due_m = pace.braking_point_m(note.at_m);
    advise_speed(note, route, pace);
    advise_line(note, index + 1 < notes.size() ? &notes[index + 1] : nullptr, route);
  }
  shorten_crowded_calls(notes, pace);
  return notes;
}

}  // namespace hairpin::procgen
