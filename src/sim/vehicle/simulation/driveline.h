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
  void advance(WheelValues& treads_m_per_s, const WheelValues& best_m_per_s);
  /// Records the engine's speed, and heats and cools the brakes.
  void finish_step() const;

 private:
  /// A limited-slip differential carries up to its preload, plus a fraction of its input.
  struct Differential {
    Fixed64 preload, locking;

    /// Returns the impulse that goes from a faster side to the other.
    [[nodiscard]] Fixed64 transfer(Fixed64 slip_m_per_s, Fixed64 input) const {
      return limit(slip_m_per_s / 2, preload + input * locking);
    }
  };

  /// Returns the impulse that the engine gives the gearbox's output.
  [[nodiscard]] Fixed64 couple_engine(WheelValues& treads_m_per_s);
  void couple_differentials(WheelValues& treads_m_per_s, Fixed64 drive) const;

  const SimulationStep& step_;
  Fixed64 front_fraction_;
  Fixed64 rpm_;
  Fixed64 rpm_gain_;  ///< What the engine's torque adds in a substep.
  Fixed64 m_per_s_per_rpm_, rpm_per_impulse_, clutch_effective_mass_, clutch_limit_;
  Differential centre_;
  std::array<Differential, 2> axles_;
  WheelValues brake_limits_;
  Fixed64 handbrake_limit_;
};

}  // namespace hairpin::sim
