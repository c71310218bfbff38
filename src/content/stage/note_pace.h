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
  /// This is the classic car in the dry, which decides a stage's words whatever then drives it.
  NotePace(const Route& route, Tyre tyre)
      : NotePace(route, classic_limits(tyre, 0_fx), Handling::classic) {}

  [[nodiscard]] Fixed m_per_s_at(Fixed at_m) const { return m_per_s_[route_.index_at(at_m)]; }
  [[nodiscard]] Fixed time_s_at(Fixed at_m) const { return times_s_[route_.index_at(at_m)]; }
  /// Returns where the braking for a place begins, or that place if it needs none.
  [[nodiscard]] Fixed braking_point_m(Fixed at_m) const;
  /// Returns whether even a careful driver keeps full throttle between two distances.
  [[nodiscard]] bool is_flat_out(Fixed from_m, Fixed to_m) const;

 private:
  const Route& route_;
  Fixed max_braking_m_;
  // Each has a value for every route point.
  std::vector<Fixed> m_per_s_, times_s_;
  std::vector<Fixed> careful_limits_m_per_s_;
};

/// Returns the route's notes, each due where that car must begin to brake for it.
[[nodiscard]] std::vector<PaceNote> notes_timed_for(const Route& route, const CarSpec& car,
                                                    const CarSetup& setup, Fixed wetness);

}  // namespace hairpin::content
