#include "sim/vehicle/simulation/springs.h"

#include <algorithm>

namespace hairpin::sim {
namespace {

/// A helper spring keeps this fraction of the preload on a drooping wheel.
constexpr Fixed helper_preload = 0.15_fx;
/// Above this speed a valve opens, and the damper's rate falls to the fraction after it.
constexpr Fixed blow_off_m_per_s = 0.3_fx, fast_bump_rate = 0.6_fx;
// The stops are hydraulic, and are sized by the unsprung mass, in tonnes.
constexpr Fixed stop_kn_per_mm_t = 6_fx, stop_kn_s_per_m_t = 230_fx;
constexpr Fixed wrecked_damping_loss = 0.7_fx, wrecked_sag = 0.4_fx;

}  // namespace

Fixed suspension_force_kn(const SimulationStep& step, int wheel) {
  const SimulationWheel& own = step.vehicle.wheels[wheel];
  const AxleTuning& axle = step.chassis.axles[wheel / 2];
  const Fixed damage = step.felt(content::CarPart::suspension_front_left, wheel);
  const Fixed m_per_s = own.travel_m_per_s;

  const Fixed spring_kn = std::max(
      axle.preload_kn * (1_fx - damage * wrecked_sag) + axle.spring_kn_per_mm * own.travel_mm,
      axle.preload_kn * helper_preload);
  const Fixed bar_kn =
      axle.bar_kn_per_mm * (own.travel_mm - step.vehicle.wheels[wheel ^ 1].travel_mm);
  const Fixed damper_kn = m_per_s > 0_fx
                              ? axle.bump_kn_s_per_m * lerp(std::min(m_per_s, blow_off_m_per_s),
                                                            m_per_s, fast_bump_rate)
                              : axle.rebound_kn_s_per_m * m_per_s;
  // Any more damping would reverse the wheel within a substep.
  const Fixed unsprung_t = step.spec.unsprung_kg / 1000;
  const Fixed max_damping_kn = abs(m_per_s) * unsprung_t * (substeps_per_second * 3 / 4);
  Fixed damping_kn = damper_kn * (1_fx - damage * wrecked_damping_loss);

  const Fixed beyond_mm =
      own.travel_mm - std::clamp(own.travel_mm, -step.chassis.droop_mm, step.chassis.bump_mm);
  if (beyond_mm != 0_fx) damping_kn += stop_kn_s_per_m_t * unsprung_t * m_per_s;
  return spring_kn + bar_kn + limit(damping_kn, max_damping_kn) +
         stop_kn_per_mm_t * unsprung_t * beyond_mm;
}

}  // namespace hairpin::sim
