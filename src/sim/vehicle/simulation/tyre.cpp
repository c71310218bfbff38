#include "sim/vehicle/simulation/tyre.h"

namespace hairpin::sim {
namespace {

constexpr Fixed64 radial_kn_per_mm = 0.23_fx, radial_kn_s_per_m = 0.6_fx;
/// Beyond this the rim is on the ground, and the underside of the car takes the rest.
constexpr Fixed64 rim_squash_mm = 100_fx;
constexpr Fixed64 carcass_along_kn_per_m = 260_fx, carcass_across_kn_per_m = 180_fx;
constexpr Fixed64 carcass_kn_s_per_m = 1.3_fx;
/// Twice the nominal load costs this fraction of the friction.
constexpr Fixed64 load_sensitivity = 0.1_fx;
/// The curve starts this many times as steeply as a line to its peak.
constexpr Fixed64 initial_slope = 2.6_fx;
/// The friction has fallen to its sliding value at this multiple of the peak's slip.
constexpr Fixed64 full_slide_slip = 5_fx;
/// Compliance in the steering makes the front axle slip more than the rear. That mild understeer is
/// what keeps a car straight at speed.
constexpr Fixed64 rear_peak_slip = 0.8_fx;
constexpr Fixed64 bald_grip = 0.72_fx, flat_grip = 0.55_fx, flat_rolling = 0.08_fx;

/// Returns the ground's force for each unit of load, apart from the grip. It follows the body's
/// velocity, which changes too slowly to need a substep.
Vector64 ground_reaction(const ContactPatch& patch, Fixed64 rolling, Fixed64 ploughing) {
  constexpr Fixed64 creeping_m_per_s = 1_fx;
  const Fixed64 along_m_per_s = dot(patch.velocity, patch.forward);
  const Fixed64 across_m_per_s = dot(patch.velocity, patch.right);
  // Loose ground heaps up beside a sliding tyre, so its side force goes on rising with the angle.
  const Fixed64 sine =
      across_m_per_s / (abs(along_m_per_s) + abs(across_m_per_s) / 2 + creeping_m_per_s * 2);
  return weighted_sum(
      patch.normal, patch.forward, patch.right,
      {1_fx, -rolling * limit(along_m_per_s, creeping_m_per_s), -ploughing * limit(sine, 1_fx)});
}

}  // namespace

Tyre::Tyre(const SimulationStep& step, int wheel, const ContactPatch& patch, Fixed wetness)
    : patch_(patch),
      index_(wheel),
      stiffness_(step.spec.unsprung_kg / 44),
      m_per_s_per_kn_(over_substep(Fixed64(step.chassis.inverse_wheel_mass))),
      sliding_loss_(1_fx - patch.surface->sliding),
      squash_mm_(patch.squash_mm) {
  constexpr Fixed64 bent_axle_rolling = 0.05_fx;
  const SimulationWheel& own = step.vehicle.wheels[wheel];
  const content::SimulationSurface& surface = *patch.surface;
  const auto carcass = [&](Fixed64 peak_slip, Fixed64 kn_per_m, Fixed spring_kn) {
    return Carcass{.peak_slip = peak_slip,
                   .per_peak_slip = 1_fx / peak_slip,
                   .spring_kn_s_per_m = over_substep(kn_per_m) * stiffness_,
                   .spring_kn = spring_kn};
  };
  along_ = carcass(surface.peak_slip_along, carcass_along_kn_per_m, own.carcass_along_kn);
  across_ = carcass(surface.peak_slip_across * (is_front_wheel(wheel) ? 1_fx : rear_peak_slip),
                    carcass_across_kn_per_m, own.carcass_across_kn);

  const Fixed64 loose = surface.loose_edge * patch.looseness;
  // A car that is heavy at the back has wider tyres there.
  const Fixed64 width = is_front_wheel(wheel)
                            ? 1_fx
                            : 1_fx + max(0.54_fx - step.spec.front_weight_fraction, 0_fx) * 0.8_fx;
  const Fixed64 nominal =
      width * surface.grip(step.entry.setup.tyre, wetness) * step.spec.tyre_grip * (1_fx - loose) *
      lerp(1_fx, bald_grip, own.wear_percent / 100) * (own.punctured ? flat_grip : 1_fx);
  friction_ = nominal * (1_fx + load_sensitivity);
  friction_lost_per_kn_ = nominal * step.chassis.inverse_mass.x *
                          (load_sensitivity * 4 / content::real_gravity_m_per_s2);
  reaction_ =
      ground_reaction(patch,
                      surface.rolling + (own.punctured ? flat_rolling : 0_fx) +
                          bent_axle_rolling * step.felt(content::CarPart::axle_front_left, wheel),
                      surface.ploughing + loose);
}

inline void Tyre::Carcass::deflect(Fixed64 sliding_m_per_s, SlipDamper damper,
                                   Fixed64 damping_kn_s_per_m) {
  const Fixed64 slip_m_per_s = damper.m_per_s * peak_slip;
  const Fixed64 resistance =
      (damping_kn_s_per_m + spring_kn_s_per_m) * slip_m_per_s + damper.force_kn;
  const Fixed64 m_per_s = Fixed64::from_raw(
      -(spring_kn.raw() * slip_m_per_s.raw() + sliding_m_per_s.raw() * damper.force_kn.raw()) /
      (resistance.raw() + 1));
  spring_kn += spring_kn_s_per_m * m_per_s;
  force_kn = spring_kn + damping_kn_s_per_m * m_per_s;
}

void Tyre::meet_ground(const Vector64& velocity, Fixed64 tread_m_per_s) {
  constexpr Fixed64 min_rolling_m_per_s = 0.01_fx;
  const Fixed64 closing_m_per_s = -dot(velocity, patch_.normal);
  squash_mm_ += mm_over_substep(closing_m_per_s);
  const Fixed64 radial_kn =
      min(squash_mm_, rim_squash_mm) * radial_kn_per_mm + closing_m_per_s * radial_kn_s_per_m;
  load_kn_ = squash_mm_ > 0_fx ? max(radial_kn * stiffness_, 0_fx) : 0_fx;
  if (load_kn_ == 0_fx) return;

  along_m_per_s_ = dot(velocity, patch_.forward);
  across_m_per_s_ = dot(velocity, patch_.right);
  rolling_m_per_s_ = max(abs(along_m_per_s_), abs(tread_m_per_s));
  // Each slip is measured against its own peak, so wheelspin costs side grip.
  combined_m_per_s_ = hypot((along_m_per_s_ - tread_m_per_s) * along_.per_peak_slip,
                            across_m_per_s_ * across_.per_peak_slip);
  // The reciprocal need not wait for the root, as a quotient would.
  slip_ =
      min(combined_m_per_s_ * (1_fx / max(rolling_m_per_s_, min_rolling_m_per_s)), full_slide_slip);
}

inline Tyre::SlipDamper Tyre::slip_damper() const {
  const Fixed64 peak_kn =
      load_kn_ * max(friction_ - friction_lost_per_kn_ * load_kn_, friction_ / 2);
  if (combined_m_per_s_ < rolling_m_per_s_) {
    return {peak_kn * initial_slope,
            rolling_m_per_s_ + combined_m_per_s_ * (initial_slope - 2_fx + slip_)};
  }
  const Fixed64 slide = max(slip_ - 1_fx, 0_fx) * (1_fx / (full_slide_slip - 1_fx));
  return {peak_kn - peak_kn * sliding_loss_ * (slide * slide * (3_fx - slide * 2)),
          combined_m_per_s_};
}

void Tyre::deflect(Fixed64& tread_m_per_s) {
  if (load_kn_ == 0_fx) {
    along_.spring_kn = across_.spring_kn = along_.force_kn = across_.force_kn = 0_fx;
    return;
  }
  const SlipDamper damper = slip_damper();
  const Fixed64 damping_kn_s_per_m = carcass_kn_s_per_m * stiffness_;
  along_.deflect(along_m_per_s_ - tread_m_per_s, damper, damping_kn_s_per_m);
  across_.deflect(across_m_per_s_, damper, damping_kn_s_per_m);
  tread_m_per_s -= along_.force_kn * m_per_s_per_kn_;
}

Fixed64 Tyre::steering_moment() const {
  constexpr Fixed64 caster_trail_m = 0.025_fx, pneumatic_trail_m = 0.03_fx;
  constexpr Fixed64 scrub_radius_m = 0.012_fx;
  // The pneumatic trail collapses towards the peak, so the wheel goes light as the grip runs out.
  const Fixed64 trail_m = caster_trail_m + pneumatic_trail_m * max(1_fx - slip_ * 0.8_fx, -0.25_fx);
  return across_.force_kn * trail_m +
         along_.force_kn * scrub_radius_m * (is_left_wheel(index_) ? -1 : 1);
}

void Tyre::finish_step(const SimulationStep& step, Fixed64 tread_m_per_s) const {
  // This much sliding work on tarmac wears out a works car's tyre.
  constexpr int kj_per_percent = 90;
  constexpr Fixed pinching_squash_mm = 85_fx, puncture_chance = 0.04_fx;
  SimulationWheel& own = step.vehicle.wheels[index_];
  own.load_kn = load_kn_.rounded();
  own.carcass_along_kn = along_.spring_kn.rounded();
  own.carcass_across_kn = across_.spring_kn.rounded();
  if (load_kn_ == 0_fx) {
    own.slip_m_per_s = 0_fx;
    return;
  }
  const Fixed64 sliding_m_per_s = along_m_per_s_ - tread_m_per_s;
  // Below the peak the tread deforms and does not slide, so it neither squeals nor marks the road.
  own.slip_m_per_s =
      (hypot(sliding_m_per_s, across_m_per_s_) * min(max(slip_ - 0.3_fx, 0_fx), 1_fx)).rounded();
  if (!step.race.damage) return;

  const content::SimulationSurface& surface = *patch_.surface;
  const bool is_soft = surface.abrasion == 1_fx && !content::is_for_tarmac(step.entry.setup.tyre);
  const Fixed64 work_kw =
      abs(sliding_m_per_s * along_.force_kn + across_m_per_s_ * across_.force_kn);
  const Fixed64 worn_percent =
      over_step(work_kw * surface.abrasion * (is_soft ? 3 : 1)) / kj_per_percent;
  own.wear_percent = min(own.wear_percent + worn_percent, 100_fx).rounded();
  if (surface.sharp && squash_mm_ > pinching_squash_mm && step.car.random.chance(puncture_chance))
    own.punctured = true;
}

}  // namespace hairpin::sim
