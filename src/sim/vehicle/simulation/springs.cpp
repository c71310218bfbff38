#include "sim/vehicle/simulation/springs.h"

namespace hairpin::sim {
namespace {

/// A helper spring keeps this fraction of the preload on a drooping wheel.
constexpr Fixed64 helper_preload = 0.15_fx;
/// Above this speed a valve opens, and the damper's rate falls to the fraction after it.
constexpr Fixed64 blow_off_m_per_s = 0.3_fx, fast_bump_rate = 0.6_fx;
// The stops are hydraulic, and are sized by the unsprung mass, in tonnes.
constexpr Fixed64 stop_kn_per_mm_t = 6_fx, stop_kn_s_per_m_t = 230_fx;
constexpr Fixed64 wrecked_damping_loss = 0.7_fx, wrecked_sag = 0.4_fx;

}  // namespace

Springs::Springs(const SimulationStep& step, int wheel)
    : bump_mm_(step.chassis.bump_mm),
      droop_mm_(step.chassis.droop_mm),
      unsprung_t_(step.spec.unsprung_kg / 1000) {
  const AxleTuning& axle = step.chassis.axles[wheel / 2];
  const Fixed damage = step.felt(content::CarPart::suspension_front_left, wheel);
  const Fixed64 damping_left = 1_fx - damage * wrecked_damping_loss;
  preload_kn_ = axle.preload_kn * (1_fx - damage * wrecked_sag);
  helper_kn_ = axle.preload_kn * helper_preload;
  spring_kn_per_mm_ = axle.spring_kn_per_mm;
  bar_kn_per_mm_ = axle.bar_kn_per_mm;
  bump_kn_s_per_m_ = axle.bump_kn_s_per_m * damping_left;
  rebound_kn_s_per_m_ = axle.rebound_kn_s_per_m * damping_left;
  // Any more damping would reverse the wheel within a substep.
  max_kn_s_per_m_ = unsprung_t_ * (substeps_per_second * 3 / 4);
}

Fixed64 Springs::force_kn(Fixed64 travel_mm, Fixed64 m_per_s, Fixed64 opposite_mm) const {
  Fixed64 elastic_kn = max(preload_kn_ + spring_kn_per_mm_ * travel_mm, helper_kn_) +
                       bar_kn_per_mm_ * (travel_mm - opposite_mm);
  // A wheel changes direction too often for a branch to be predicted.
  const Fixed64 bump_m_per_s = max(m_per_s, 0_fx);
  Fixed64 damping_kn =
      bump_kn_s_per_m_ * lerp(min(bump_m_per_s, blow_off_m_per_s), bump_m_per_s, fast_bump_rate) +
      rebound_kn_s_per_m_ * (m_per_s - bump_m_per_s);
  if (travel_mm > bump_mm_ || travel_mm < -droop_mm_) {
    const Fixed64 beyond_mm = travel_mm - min(max(travel_mm, -droop_mm_), bump_mm_);
    elastic_kn += stop_kn_per_mm_t * unsprung_t_ * beyond_mm;
    damping_kn += stop_kn_s_per_m_t * unsprung_t_ * m_per_s;
  }
  return elastic_kn + limit(damping_kn, abs(m_per_s) * max_kn_s_per_m_);
}

}  // namespace hairpin::sim
