#pragma once

#include <array>

#include "sim/vehicle/simulation/simulation_step.h"

namespace hairpin::sim {

/// Returns the speed of the treads at which a gear reaches the limiter. Reverse's is negative.
[[nodiscard]] Fixed geared_m_per_s(const SimulationStep& step, int gear);
/// Returns the speed of the gearbox's output, as the speed of a tread.
[[nodiscard]] Fixed driven_m_per_s(const SimulationState& vehicle, Fixed front_fraction);

/// The clutch, the three differentials and the brakes, for the substeps of one step.
///
/// Each is a friction coupling: it applies the impulse that would stop its two sides slipping, up
/// to what it can carry. Impulses are given as the change in speed of one free wheel.
class Driveline {
 public:
  /// `engine_n_m` is the engine's net torque, and `engagement` the clutch's from 0 to 1.
  Driveline(const SimulationStep& step, Fixed engine_n_m, Fixed engagement);

  /// Advances by a substep. The anti-lock brakes never slow a tread below its `best_m_per_s`.
  void advance(const std::array<Fixed, wheel_count>& best_m_per_s);
  /// Heats and cools the brakes.
  void finish_step() const;

 private:
  /// Returns the impulse that the engine gives the gearbox's output.
  [[nodiscard]] Fixed couple_engine();
  void couple_differentials(Fixed drive);

  const SimulationStep& step_;
  SimulationState& vehicle_;
  Fixed front_fraction_, centre_locking_;
  Fixed rpm_gain_;  ///< What the engine's torque adds in a substep.
  Fixed rpm_per_m_per_s_, rpm_per_impulse_, clutch_effective_mass_, clutch_limit_;
  std::array<Fixed, wheel_count> brake_limits_;
  Fixed handbrake_limit_;
};

}  // namespace hairpin::sim
