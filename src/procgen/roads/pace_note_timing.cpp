#include "procgen/roads/pace_note_timing.h"

#include <algorithm>
#include <cstddef>

#include "content/car/classic/classic_spec.h"
#include "content/stage/speed_profile.h"

namespace hairpin::procgen {
namespace {

using content::PaceNote;

/// A four-wheel-drive car gains about this much speed each second on a loose surface.
Fixed typical_gain_m_per_s2(Fixed m_per_s) { return std::max(7.5_fx - m_per_s / 6, 0_fx); }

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
std::vector<bool> crowded_calls(std::span<const PaceNote> notes, const NotePace& pace) {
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

NotePace::NotePace(const content::Route& route, content::Tyre tyre) : route_(route) {
  constexpr Fixed min_m_per_s = 4_fx;
  const content::VehicleLimits limits = content::classic_limits(tyre, 0_fx);
  const content::SpeedProfile quick(route, limits, {.cornering = 1_fx, .braking = 0.72_fx});
  const content::SpeedProfile careful(route, limits, {.cornering = 0.74_fx, .braking = 0.72_fx});
  Fixed m_per_s = route.loop ? 30_fx : min_m_per_s;
  Fixed time_s;
  Fixed last_m;
  for (const content::RoutePoint& point : route.points) {
    const Fixed step_m = std::clamp(point.at_m - last_m, 0_fx, 100_fx);
    last_m = std::max(last_m, point.at_m);
    m_per_s = sqrt(square(m_per_s) + 2 * typical_gain_m_per_s2(m_per_s) * step_m);
    m_per_s = std::max(std::min(m_per_s, quick.m_per_s_at(point.at_m)), min_m_per_s);
    time_s += step_m / m_per_s;
    m_per_s_.push_back(m_per_s);
    times_s_.push_back(time_s);
    careful_limits_m_per_s_.push_back(careful.m_per_s_at(point.at_m));
  }
}

Fixed NotePace::braking_point_m(Fixed at_m) const {
  // A careful driver brakes first, and may arrive as fast as a quick one.
  constexpr Fixed max_braking_m = 140_fx;
  const std::vector<Fixed>& limits = careful_limits_m_per_s_;
  const std::size_t place = route_.index_at(at_m);
  std::size_t index = place;
  while (index > 0 && at_m - route_.points[index].at_m < max_braking_m &&
         limits[index - 1] > limits[index] && limits[index] < m_per_s_[index])
    --index;
  return index == place ? at_m : route_.points[index].at_m;
}

bool NotePace::is_flat_out(Fixed from_m, Fixed to_m) const {
  constexpr Fixed min_flat_m_per_s = 33_fx;
  for (Fixed at_m = from_m; at_m <= to_m; at_m += 4_fx) {
    const std::size_t index = route_.index_at(at_m);
    if (m_per_s_[index] < min_flat_m_per_s ||
        careful_limits_m_per_s_[index] < m_per_s_[index] + 2_fx)
      return false;
  }
  return true;
}

void shorten_crowded_calls(std::span<PaceNote> notes, const NotePace& pace) {
  for (const auto shorten : {drop_refinements, drop_good_news, drop_details}) {
    const std::vector<bool> crowded = crowded_calls(notes, pace);
    for (std::size_t index = 0; index < notes.size(); ++index) {
      if (crowded[index]) shorten(notes[index]);
    }
  }
}

}  // namespace hairpin::procgen
