#pragma once

#include "sim/vehicle/simulation/contact_patch.h"

namespace hairpin::sim {

/// One tyre on its patch of ground, for the substeps of one step.
///
/// Its force follows the TMeasy curve of combined slip, and acts through a springy carcass. The
/// carcass gives the tyre its relaxation length at speed, and holds the car still at rest.
class Tyre {
 public:
  Tyre(const SimulationStep& step, int wheel, const ContactPatch& patch, Fixed wetness);

  /// Begins a substep: finds the load and the slip. `velocity` is the hub's.
  void meet_ground(const Vector64& velocity, Fixed64 tread_m_per_s);
  /// Ends a substep: deflects the carcass. The tread's speed changes by what the ground does to it.
  void deflect(Fixed64& tread_m_per_s);

  /// Returns the ground's force on the wheel.
  [[nodiscard]] Vector64 force_kn() const {
    return weighted_sum(reaction_, patch_.forward, patch_.right,
                        {load_kn_, along_.force_kn, across_.force_kn});
  }
  /// Returns the tread's speed at which braking has the most grip.
  [[nodiscard]] Fixed64 best_braking_m_per_s() const {
    return along_m_per_s_ - along_m_per_s_ * along_.peak_slip;
  }
  /// Returns the tyre's moment about the steering axis, in kN·m. Left is positive.
  [[nodiscard]] Fixed64 steering_moment() const;
  /// Records the step's load, slip and wear, and any puncture.
  void finish_step(const SimulationStep& step, Fixed64 tread_m_per_s) const;

 private:
  /// The tyre's force, as the damper `force_kn / m_per_s` between the carcass and the ground. It is
  /// a fraction because either part may be 0.
  struct SlipDamper {
    Fixed64 force_kn, m_per_s;
  };

  /// The carcass along the wheel, or across it.
  struct Carcass {
    /// Advances by a substep, implicitly.
    void deflect(Fixed64 sliding_m_per_s, SlipDamper damper, Fixed64 damping_kn_s_per_m);

    Fixed64 peak_slip, per_peak_slip;
    Fixed64 spring_kn_s_per_m;  ///< The spring's rate, times a substep.
    Fixed64 spring_kn;
    Fixed64 force_kn;  ///< The spring's and the damping's.
  };

  [[nodiscard]] SlipDamper slip_damper() const;

  const ContactPatch& patch_;
  int index_;
  Fixed64 stiffness_;       ///< A heavier car has stiffer tyres. This is 1 for a works car's.
  Fixed64 m_per_s_per_kn_;  ///< What a force on the tread does to its speed in a substep.
  Fixed64 friction_, friction_lost_per_kn_, sliding_loss_;
  /// The ground's force for each unit of load, apart from the grip. It leans back from the normal
  /// by the rolling resistance and the ploughing.
  Vector64 reaction_;
  Carcass along_, across_;
  Fixed64 squash_mm_;

  // These are from the last substep.
  Fixed64 load_kn_, along_m_per_s_, across_m_per_s_, slip_;
  Fixed64 rolling_m_per_s_, combined_m_per_s_;
};

}  // namespace hairpin::sim
