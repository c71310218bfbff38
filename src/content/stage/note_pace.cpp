#include "content/stage/note_pace.h"

#include <algorithm>
#include <cstddef>

#include "content/stage/speed_profile.h"

namespace hairpin::content {
namespace {

/// A four-wheel-drive car gains about this much speed each second on a loose surface.
Fixed typical_gain_m_per_s2(Fixed m_per_s) { return std::max(7.5_fx - m_per_s / 6, 0_fx); }

}  // namespace

NotePace::NotePace(const Route& route, const VehicleLimits& limits, Handling handling)
    : route_(route), max_braking_m_(handling == Handling::classic ? 140_fx : 260_fx) {
  constexpr Fixed min_m_per_s = 4_fx;

  const SpeedProfile quick(route, limits, {.cornering = 1_fx, .braking = 0.72_fx});
  const SpeedProfile careful(route, limits, {.cornering = 0.74_fx, .braking = 0.72_fx});
  Fixed m_per_s = route.loop ? 30_fx : min_m_per_s;
  Fixed time_s;
  Fixed last_m;
  for (const RoutePoint& point : route.points) {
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

  const std::vector<Fixed>& limits = careful_limits_m_per_s_;
  const std::size_t place = route_.index_at(at_m);
  std::size_t index = place;
  while (index > 0 && at_m - route_.points[index].at_m < max_braking_m_ &&
         limits[index - 1] > limits[index] && limits[index] < m_per_s_[index])
    --index;
  return index == place ? at_m : route_.points[index].at_m;
}

bool NotePace::is_flat_out(const PaceNote& note) const {
  constexpr Fixed min_flat_m_per_s = 33_fx, exit_m = 24_fx;
  for (Fixed at_m = note.at_m; at_m <= note.at_m + note.length_m + exit_m; at_m += 4_fx) {
    const std::size_t index = route_.index_at(at_m);
    if (m_per_s_[index] < min_flat_m_per_s ||
        careful_limits_m_per_s_[index] < m_per_s_[index] + 2_fx)
      return false;
  }
  return true;
}

bool NotePace::brakes_hard_for(const PaceNote& note) const {
  constexpr Fixed hard_braking_m_per_s = 13_fx;
  return m_per_s_at(note.due_m) - m_per_s_at(note.at_m + note.length_m / 2) > hard_braking_m_per_s;
}

bool NotePace::needs_caution(const PaceNote& note) const {
  constexpr Fixed fast_m_per_s = 39_fx;
  return m_per_s_at(note.due_m) > fast_m_per_s && brakes_hard_for(note) && note.is_dangerous();
}

std::vector<PaceNote> notes_timed_for(const Route& route, const CarSpec& car, const CarSetup& setup,
                                      Fixed wetness) {
  const NotePace pace(route, car.limits(setup, wetness), car.model());
  std::vector<PaceNote> notes = route.notes;
  for (PaceNote& note : notes) {
    // A disc's notes were placed for the classic car, and would come too late for any other.
    note.placed = note.placed && car.model() == Handling::classic;
    if (!note.placed) note.due_m = pace.braking_point_m(note.at_m);
    if (car.model() == Handling::classic) continue;
    note.flat = note.flat && pace.is_flat_out(note);
    // In real gravity, a jump that must be braked for throws the car far.
    if (pace.needs_caution(note) ||
        (note.has(PaceNote::Feature::jump) && pace.brakes_hard_for(note)))
      note.warning = PaceNote::Warning::caution;
  }
  return notes;
}

}  // namespace hairpin::content
