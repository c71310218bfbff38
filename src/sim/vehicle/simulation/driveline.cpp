#include "sim/vehicle/simulation/driveline.h"

#include <algorithm>
#include <cstdlib>

namespace hairpin::sim {
namespace {

constexpr Fixed rpm_per_rad_per_s = 9.5493_fx;
constexpr Fixed transmission_efficiency = 0.88_fx;
/// A differential resists slip with this force at the treads even when it carries no drive.
constexpr Fixed differential_preload_kn = 0.25_fx;
/// Off the throttle, a differential locks by this fraction of what it does under power.
constexpr Fixed coast_locking = 0.5_fx;
constexpr Fixed wrecked_brake_fade = 0.45_fx, wrecked_locking_loss = 0.8_fx;
constexpr Fixed fade_from_celsius = 750_fx, faded_celsius = 1000_fx, heat_fade = 0.35_fx;
constexpr Fixed air_celsius = 20_fx;
/// The handbrake's force at each rear tread, for each tonne of the car.
constexpr Fixed handbrake_kn_per_t = 4.5_fx;

}  // namespace

Fixed geared_m_per_s(const SimulationStep& step, int gear) {
  return step.spec.gears_m_per_s[std::max(gear, 1) - 1] * step.chassis.final_drive *
         (gear < 0 ? -1 : 1);
}

Fixed driven_m_per_s(const SimulationState& vehicle, Fixed front_fraction) {
  const auto& wheels = vehicle.wheels;
  return lerp(wheels[2].speed_m_per_s + wheels[3].speed_m_per_s,
              wheels[0].speed_m_per_s + wheels[1].speed_m_per_s, front_fraction) /
         2;
}

Driveline::Driveline(const SimulationStep& step, Fixed engine_n_m, Fixed engagement)
    : step_(step),
      vehicle_(step.vehicle),
      front_fraction_(step.chassis.front_drive_fraction),
      centre_locking_(step.entry.spec.four_wheel_drive() ? step.chassis.centre_locking : -1_fx) {
  const Chassis& chassis = step.chassis;
  const content::EngineSpec& engine = step.spec.engine;
  const auto impulse_of = [&](Fixed kn) { return over_substep(kn * chassis.inverse_wheel_mass); };
  // The handbrake uncouples the rear axle of a four-wheel-drive car, or it would lock the front
  // too.
  if (centre_locking_ >= 0_fx && vehicle_.handbrake > 0.3_fx) {
    front_fraction_ = 1_fx;
    centre_locking_ = -1_fx;
  }
  const Fixed rpm_per_n_m = over_substep(rpm_per_rad_per_s / engine.inertia_kg_m2);
  rpm_gain_ = engine_n_m * rpm_per_n_m * (engine_n_m > 0_fx ? transmission_efficiency : 1_fx);
  if (vehicle_.gearbox.gear != 0 && engagement > 0_fx) {
    rpm_per_m_per_s_ = engine.limiter_rpm / geared_m_per_s(step, vehicle_.gearbox.gear);
    const Fixed rad_per_m = rpm_per_m_per_s_ / rpm_per_rad_per_s;
    const Fixed engine_t = engine.inertia_kg_m2 * rad_per_m * rad_per_m / 1000;
    const Fixed mass_ratio = chassis.wheel_mass_t / engine_t;
    rpm_per_impulse_ = rpm_per_m_per_s_ * mass_ratio;
    clutch_effective_mass_ =
        1_fx / (mass_ratio + (square(front_fraction_) + square(1_fx - front_fraction_)) / 2);
    clutch_limit_ = impulse_of(chassis.clutch_n_m * engagement / 1000 * abs(rad_per_m));
  }
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Fixed loss =
        wrecked_brake_fade * step.felt(content::CarPart::front_brakes, wheel / 2) +
        heat_fade * ramp(fade_from_celsius, faded_celsius, vehicle_.wheels[wheel].brake_celsius);
    brake_limits_[wheel] =
        impulse_of(chassis.axles[wheel / 2].brake_kn * vehicle_.brake * (1_fx - loss));
  }
  handbrake_limit_ = impulse_of(handbrake_kn_per_t * chassis.mass_t * vehicle_.handbrake);
}

Fixed Driveline::couple_engine() {
  vehicle_.rpm += rpm_gain_;
  if (clutch_limit_ == 0_fx) return 0_fx;
  const Fixed slip_m_per_s =
      vehicle_.rpm / rpm_per_m_per_s_ - driven_m_per_s(vehicle_, front_fraction_);
  const Fixed drive = limit(slip_m_per_s * clutch_effective_mass_, clutch_limit_);
  vehicle_.rpm -= drive * rpm_per_impulse_;
  const Fixed front = drive * front_fraction_ / 2;
  const Fixed rear = drive / 2 - front;
  for (int wheel = 0; wheel < wheel_count; ++wheel)
    vehicle_.wheels[wheel].speed_m_per_s += is_front_wheel(wheel) ? front : rear;
  return drive;
}

void Driveline::couple_differentials(Fixed drive) {
  auto& wheels = vehicle_.wheels;
  const Fixed health = 1_fx - wrecked_locking_loss * step_.felt(content::CarPart::differential);
  const Fixed preload = over_substep(differential_preload_kn * step_.chassis.inverse_wheel_mass);
  const bool coasts = sign(drive) != sign(rpm_per_m_per_s_);
  const Fixed input = abs(drive) * health * (coasts ? coast_locking : 1_fx);
  if (centre_locking_ >= 0_fx) {
    const Fixed slip_m_per_s = driven_m_per_s(vehicle_, 1_fx) - driven_m_per_s(vehicle_, 0_fx);
    const Fixed transfer = limit(slip_m_per_s / 2, (preload * 2 + input) * centre_locking_ / 2);
    for (int wheel = 0; wheel < wheel_count; ++wheel)
      wheels[wheel].speed_m_per_s += is_front_wheel(wheel) ? -transfer : transfer;
  }
  for (const int axle : {0, 1}) {
    const Fixed share = axle == 0 ? front_fraction_ : 1_fx - front_fraction_;
    if (share == 0_fx) continue;
    Fixed& left_m_per_s = wheels[2 * axle].speed_m_per_s;
    Fixed& right_m_per_s = wheels[2 * axle + 1].speed_m_per_s;
    const Fixed transfer = limit((left_m_per_s - right_m_per_s) / 2,
                                 (preload + input * share / 2) * step_.chassis.axles[axle].locking);
    left_m_per_s -= transfer;
    right_m_per_s += transfer;
  }
}

void Driveline::advance(const std::array<Fixed, wheel_count>& best_m_per_s) {
  constexpr Fixed abs_from_m_per_s = 2_fx;
  couple_differentials(couple_engine());
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    Fixed& m_per_s = vehicle_.wheels[wheel].speed_m_per_s;
    Fixed brake = brake_limits_[wheel];
    if (step_.aids.abs && abs(best_m_per_s[wheel]) > abs_from_m_per_s)
      brake = std::clamp(abs(m_per_s) - abs(best_m_per_s[wheel]), 0_fx, brake);
    m_per_s = approach(m_per_s, 0_fx, is_front_wheel(wheel) ? brake : brake + handbrake_limit_);
  }
}

void Driveline::finish_step() const {
  // A disc's heat capacity is in proportion to its wheel's mass.
  constexpr Fixed celsius_per_m2_per_s2 = 0.02_fx;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    SimulationWheel& own = vehicle_.wheels[wheel];
    const Fixed m_per_s = abs(own.speed_m_per_s);
    const Fixed cooling_per_s = 0.01_fx + m_per_s / 900;
    own.brake_celsius += brake_limits_[wheel] * m_per_s * celsius_per_m2_per_s2 -
                         over_step((own.brake_celsius - air_celsius) * cooling_per_s);
  }
}

}  // namespace hairpin::sim
