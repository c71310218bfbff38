#pragma once

#include "sim/vehicle/simulation/simulation_step.h"

namespace hairpin::sim {

/// One corner's spring, damper, anti-roll bar and stops, for the substeps of one step.
class Springs {
 public:
  Springs(const SimulationStep& step, int wheel);

  /// Returns the force that pushes the body up and the wheel down. `opposite_mm` is the travel at
  /// the axle's other end.
  [[nodiscard]] Fixed64 force_kn(Fixed64 travel_mm, Fixed64 m_per_s, Fixed64 opposite_mm) const;

 private:
  Fixed64 preload_kn_, helper_kn_, spring_kn_per_mm_, bar_kn_per_mm_;
  Fixed64 bump_kn_s_per_m_, rebound_kn_s_per_m_, max_kn_s_per_m_;
  Fixed64 bump_mm_, droop_mm_, unsprung_t_;
};

}  // namespace hairpin::sim
