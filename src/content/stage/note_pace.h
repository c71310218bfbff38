#pragma once

#include <vector>

#include "content/car/car_spec.h"
#include "content/stage/route.h"

namespace hairpin::content {

/// The speed and time of a quick run along a route, for which the notes are written.
class NotePace {
 public:
  /// Keeps a reference to `route`.
  NotePace(const Route& route, const VehicleLimits& limits, Handling handling);
  /// This is the classic car in the dry, for which a stage's notes are first written.
  NotePace(const Route& route, Tyre tyre)
      : NotePace(route, classic_limits(tyre, 0_fx), Handling::classic) {}

  [[nodiscard]] Fixed m_per_s_at(Fixed at_m) const { return m_per_s_[route_.index_at(at_m)]; }
  [[nodiscard]] Fixed time_s_at(Fixed at_m) const { return times_s_[route_.index_at(at_m)]; }
  /// Returns where the braking for a place begins, or that place if it needs none.
  [[nodiscard]] Fixed braking_point_m(Fixed at_m) const;
  /// Returns whether even a careful driver keeps full throttle through a note's place.
  [[nodiscard]] bool is_flat_out(const PaceNote& note) const;
  [[nodiscard]] bool brakes_hard_for(const PaceNote& note) const;
  /// Returns whether a fast stretch ends in danger at a note's place.
  [[nodiscard]] bool needs_caution(const PaceNote& note) const;

 private:
  const Route& route_;
  Fixed max_braking_m_;
  // Each has a value for every route point.
  std::vector<Fixed> m_per_s_, times_s_;
  std::vector<Fixed> careful_limits_m_per_s_;
};

/// Returns the route's notes, each due where that car must begin to brake for it. With
/// less grip than the classic car's, fewer places are flat and more need caution.
[[nodiscard]] std::vector<PaceNote> notes_timed_for(const Route& route, const CarSpec& car,
                                                    const CarSetup& setup, Fixed wetness);

}  // namespace hairpin::content
