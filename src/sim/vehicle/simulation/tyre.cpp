#include "sim/vehicle/simulation/tyre.h"

#include <algorithm>

namespace hairpin::sim {
namespace {

constexpr Fixed radial_kn_per_mm = 0.23_fx, radial_kn_s_per_m = 0.6_fx;
/// Beyond this the rim is on the ground, and the underside of the car takes the rest.
constexpr Fixed rim_squash_mm = 100_fx;
constexpr Fixed carcass_along_kn_per_m = 260_fx, carcass_across_kn_per_m = 180_fx;
constexpr Fixed carcass_kn_s_per_m = 1.3_fx;
/// Twice the nominal load costs this fraction of the friction.
constexpr Fixed load_sensitivity = 0.1_fx;
/// The curve starts this many times as steeply as a line to its peak.
constexpr Fixed initial_slope = 2.6_fx;
/// The friction has fallen to its sliding value at this multiple of the peak's slip.
constexpr Fixed full_slide_slip = 5_fx;
/// Compliance in the steering makes the front axle slip more than the rear. That mild understeer is
/// what keeps a car straight at speed.
constexpr Fixed rear_peak_slip = 0.8_fx;
constexpr Fixed bald_grip = 0.72_fx, flat_grip = 0.55_fx, flat_rolling = 0.08_fx;

/// The tyre's force, as the damper `force_kn / m_per_s` between the carcass and the ground. It is a
/// fraction because either part may be 0.
struct SlipDamper {
  Fixed force_kn, m_per_s;
};

/// Advances the carcass along one axis, implicitly, and returns the force on the wheel.
Fixed deflect(Fixed& carcass_kn, Fixed sliding_m_per_s, SlipDamper damper, Fixed kn_per_m,
              Fixed kn_s_per_m) {
  const Fixed spring_kn_s_per_m = over_substep(kn_per_m);
  const Fixed resistance = (kn_s_per_m + spring_kn_s_per_m) * damper.m_per_s + damper.force_kn;
  const Fixed m_per_s = Fixed::from_raw(-quotient(
      carcass_kn.raw() * damper.m_per_s.raw() + sliding_m_per_s.raw() * damper.force_kn.raw(),
      resistance.raw() + 1));
  carcass_kn += spring_kn_s_per_m * m_per_s;
  return carcass_kn + kn_s_per_m * m_per_s;
}

}  // namespace

Tyre::Tyre(const SimulationStep& step, int wheel, ContactPatch& patch, Fixed wetness)
    : wheel_(step.vehicle.wheels[wheel]),
      patch_(patch),
      index_(wheel),
      stiffness_(step.spec.unsprung_kg / 44),
      inverse_wheel_mass_(step.chassis.inverse_wheel_mass),
      peak_across_(patch.surface->peak_slip_across *
                   (is_front_wheel(wheel) ? 1_fx : rear_peak_slip)),
      per_peak_along_(1_fx / patch.surface->peak_slip_along),
      per_peak_across_(1_fx / peak_across_) {
  constexpr Fixed bent_axle_rolling = 0.05_fx;
  const content::SimulationSurface& surface = *patch.surface;
  const Fixed loose = surface.loose_edge * patch.looseness;
  // A car that is heavy at the back has wider tyres there.
  const Fixed width =
      is_front_wheel(wheel)
          ? 1_fx
          : 1_fx + std::max(0.54_fx - step.spec.front_weight_fraction, 0_fx) * 0.8_fx;
  const Fixed nominal = surface.grip(step.entry.setup.tyre, wetness) * step.spec.tyre_grip * width *
                        (1_fx - loose) * lerp(1_fx, bald_grip, wheel_.wear_percent / 100) *
                        (wheel_.punctured ? flat_grip : 1_fx);
  friction_ = nominal * (1_fx + load_sensitivity);
  friction_lost_per_kn_ = nominal * step.chassis.inverse_mass.x *
                          (load_sensitivity * 4 / content::real_gravity_m_per_s2);
  ploughing_ = surface.ploughing + loose;
  rolling_ = surface.rolling + (wheel_.punctured ? flat_rolling : 0_fx) +
             bent_axle_rolling * step.felt(content::CarPart::axle_front_left, wheel);
}

Fixed Tyre::normal_load_kn(Fixed closing_m_per_s) {
  patch_.squash_mm += mm_over_substep(closing_m_per_s);
  if (patch_.squash_mm <= 0_fx) return 0_fx;
  return std::max((std::min(patch_.squash_mm, rim_squash_mm) * radial_kn_per_mm +
                   closing_m_per_s * radial_kn_s_per_m) *
                      stiffness_,
                  0_fx);
}

Vec3 Tyre::advance(Vec3 velocity) {
  constexpr Fixed min_rolling_m_per_s = 0.01_fx, creeping_m_per_s = 1_fx;
  const Fixed load_kn = wheel_.load_kn = normal_load_kn(-dot(velocity, patch_.normal));
  if (load_kn == 0_fx) {
    wheel_.carcass_along_kn = wheel_.carcass_across_kn = along_kn_ = across_kn_ = 0_fx;
    return {};
  }
  along_m_per_s_ = dot(velocity, patch_.forward);
  across_m_per_s_ = dot(velocity, patch_.right);
  const Fixed sliding_m_per_s = along_m_per_s_ - wheel_.speed_m_per_s;
  const Fixed rolling_m_per_s = std::max(abs(along_m_per_s_), abs(wheel_.speed_m_per_s));

  // Each slip is measured against its own peak, so wheelspin costs side grip.
  const Fixed combined_m_per_s =
      length(Vec2{sliding_m_per_s * per_peak_along_, across_m_per_s_ * per_peak_across_});
  slip_ = combined_m_per_s >= rolling_m_per_s * full_slide_slip
              ? full_slide_slip
              : combined_m_per_s / std::max(rolling_m_per_s, min_rolling_m_per_s);
  const Fixed peak_kn =
      load_kn * std::max(friction_ - friction_lost_per_kn_ * load_kn, friction_ / 2);
  const SlipDamper damper =
      slip_ < 1_fx ? SlipDamper{peak_kn * initial_slope,
                                rolling_m_per_s * (1_fx + slip_ * (initial_slope - 2_fx + slip_))}
                   : SlipDamper{peak_kn * lerp(1_fx, patch_.surface->sliding,
                                               smoothstep(1_fx, full_slide_slip, slip_)),
                                combined_m_per_s};
  const Fixed damping = carcass_kn_s_per_m * stiffness_;
  along_kn_ = deflect(wheel_.carcass_along_kn, sliding_m_per_s,
                      {damper.force_kn, damper.m_per_s * patch_.surface->peak_slip_along},
                      carcass_along_kn_per_m * stiffness_, damping);
  across_kn_ = deflect(wheel_.carcass_across_kn, across_m_per_s_,
                       {damper.force_kn, damper.m_per_s * peak_across_},
                       carcass_across_kn_per_m * stiffness_, damping);
  wheel_.speed_m_per_s -= over_substep(along_kn_ * inverse_wheel_mass_);

  // Loose ground heaps up beside a sliding tyre, so its side force goes on rising with the angle.
  const Fixed sine =
      across_m_per_s_ / (abs(along_m_per_s_) + abs(across_m_per_s_) / 2 + creeping_m_per_s * 2);
  const Fixed ploughing_kn = load_kn * ploughing_ * limit(sine, 1_fx);
  const Fixed rolling_kn = load_kn * rolling_ * limit(along_m_per_s_, creeping_m_per_s);
  return patch_.normal * load_kn + patch_.forward * (along_kn_ - rolling_kn) +
         patch_.right * (across_kn_ - ploughing_kn);
}

Fixed Tyre::best_braking_m_per_s() const {
  return along_m_per_s_ * (1_fx - patch_.surface->peak_slip_along);
}

Fixed Tyre::steering_moment() const {
  constexpr Fixed caster_trail_m = 0.025_fx, pneumatic_trail_m = 0.03_fx, scrub_radius_m = 0.012_fx;
  // The pneumatic trail collapses towards the peak, so the wheel goes light as the grip runs out.
  const Fixed trail_m =
      caster_trail_m + pneumatic_trail_m * std::max(1_fx - slip_ * 0.8_fx, -0.25_fx);
  return across_kn_ * trail_m + along_kn_ * scrub_radius_m * (is_left_wheel(index_) ? -1 : 1);
}

void Tyre::finish_step(const SimulationStep& step) const {
  // This much sliding work on tarmac wears out a works car's tyre.
  constexpr int kj_per_percent = 90;
  constexpr Fixed pinching_squash_mm = 85_fx, puncture_chance = 0.04_fx;
  if (wheel_.load_kn == 0_fx) {
    wheel_.slip_m_per_s = 0_fx;
    return;
  }
  const Vec2 sliding{along_m_per_s_ - wheel_.speed_m_per_s, across_m_per_s_};
  // Below the peak the tread deforms and does not slide, so it neither squeals nor marks the road.
  wheel_.slip_m_per_s = length(sliding) * ramp(0.3_fx, 1.3_fx, slip_);
  if (!step.race.damage) return;

  const content::SimulationSurface& surface = *patch_.surface;
  const bool is_soft = surface.abrasion == 1_fx && !content::is_for_tarmac(step.entry.setup.tyre);
  const Fixed work_kj = over_step(abs(dot(sliding, Vec2{along_kn_, across_kn_})));
  wheel_.wear_percent = std::min(
      wheel_.wear_percent + work_kj * surface.abrasion * (is_soft ? 3 : 1) / kj_per_percent,
      100_fx);
  if (surface.sharp && patch_.squash_mm > pinching_squash_mm &&
      step.car.random.chance(puncture_chance))
    wheel_.punctured = true;
}

}  // namespace hairpin::sim
