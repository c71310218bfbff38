#pragma once

#include <span>
#include <vector>

#include "content/stage/route.h"

namespace hairpin::procgen {

/// The speed and time of a quick run along a route, for which the notes are written.
class NotePace {
 public:
  /// Keeps a reference to `route`.
  NotePace(const content::Route& route, content::Tyre tyre);

  [[nodiscard]] Fixed m_per_s_at(Fixed at_m) const { return m_per_s_[route_.index_at(at_m)]; }
  [[nodiscard]] Fixed time_s_at(Fixed at_m) const { return times_s_[route_.index_at(at_m)]; }
  /// Returns where the braking for a place begins, or that place if it needs none.
  [[nodiscard]] Fixed braking_point_m(Fixed at_m) const;
  /// Returns whether even a careful driver keeps full throttle between two distances.
  [[nodiscard]] bool is_flat_out(Fixed from_m, Fixed to_m) const;

 private:
  const content::Route& route_;
  // Each has a value for every route point.
  std::vector<Fixed> m_per_s_, times_s_;
  std::vector<Fixed> careful_limits_m_per_s_;
};

/// Drops the least important words wherever calls would pile up. It never drops a bend, a hazard
/// or "dont cut". Each note's `due_m` must be set.
void shorten_crowded_calls(std::span<content::PaceNote> notes, const NotePace& pace);

}  // namespace hairpin::procgen
