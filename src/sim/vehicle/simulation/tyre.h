#pragma once

#include "sim/vehicle/simulation/contact_patch.h"

namespace hairpin::sim {

/// One tyre on its patch of ground, for the substeps of one step.
///
/// Its force follows the TMeasy curve of combined slip, and acts through a springy carcass. The
/// carcass gives the tyre its relaxation length at speed, and holds the car still at rest.
class Tyre {
 public:
  Tyre(const SimulationStep& step, int wheel, ContactPatch& patch, Fixed wetness);

  /// Advances the tyre by a substep, and returns the ground's force on the wheel. `velocity` is the
  /// hub's. The tread's speed changes by what the ground does to it.
  [[nodiscard]] Vec3 advance(Vec3 velocity);

  /// Returns the tread's speed at which braking has the most grip.
  [[nodiscard]] Fixed best_braking_m_per_s() const;
  /// Returns the tyre's moment about the steering axis, in kN·m. Left is positive.
  [[nodiscard]] Fixed steering_moment() const;
  /// Records the step's slip and wear, and any puncture.
  void finish_step(const SimulationStep& step) const;

 private:
  [[nodiscard]] Fixed normal_load_kn(Fixed closing_m_per_s);

  SimulationWheel& wheel_;
  ContactPatch& patch_;
  int index_;
  Fixed stiffness_;  ///< A heavier car has stiffer tyres. This is 1 for a works car's.
  Fixed inverse_wheel_mass_;
  Fixed friction_, friction_lost_per_kn_, ploughing_, rolling_;
  Fixed peak_across_, per_peak_along_, per_peak_across_;

  // These are from the last substep.
  Fixed along_m_per_s_, across_m_per_s_, slip_;
  Fixed along_kn_, across_kn_;
};

}  // namespace hairpin::sim
