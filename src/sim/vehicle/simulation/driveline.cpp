#include "sim/vehicle/simulation/driveline.h"

#include <algorithm>

namespace hairpin::sim {
namespace {

constexpr Fixed64 rpm_per_rad_per_s = 9.5493_fx;
constexpr Fixed64 transmission_efficiency = 0.88_fx;
/// A differential resists slip with this force at the treads even when it carries no drive.
constexpr Fixed64 differential_preload_kn = 0.25_fx;
/// Off the throttle, a differential locks by this fraction of what it does under power.
constexpr Fixed64 coast_locking = 0.5_fx;
constexpr Fixed64 wrecked_brake_fade = 0.45_fx, wrecked_locking_loss = 0.8_fx;
constexpr Fixed fade_from_celsius = 750_fx, faded_celsius = 1000_fx, heat_fade = 0.35_fx;
constexpr Fixed64 air_celsius = 20_fx;
/// The handbrake's force at each rear tread, for each tonne of the car.
constexpr Fixed64 handbrake_kn_per_t = 4.5_fx;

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
    : step_(step), front_fraction_(step.chassis.front_drive_fraction), rpm_(step.vehicle.rpm) {
  const SimulationState& vehicle = step.vehicle;
  const Chassis& chassis = step.chassis;
  const content::EngineSpec& engine = step.spec.engine;
  const Fixed64 impulse_per_kn = over_substep(Fixed64(chassis.inverse_wheel_mass));
  const Fixed64 preload = differential_preload_kn * impulse_per_kn;
  const Fixed64 health = 1_fx - wrecked_locking_loss * step.felt(content::CarPart::differential);
  const auto differential = [&](Fixed locking, Fixed64 share) {
    return Differential{preload * locking, health * share * locking / 2};
  };
  // The handbrake uncouples the rear axle of a four-wheel-drive car, or it would lock the front
  // too.
  if (step.entry.spec.four_wheel_drive()) {
    if (vehicle.handbrake > 0.3_fx) {
      front_fraction_ = 1_fx;
    } else {
      centre_ = differential(chassis.centre_locking, 1_fx);
    }
  }
  for (const int axle : {0, 1}) {
    const Fixed64 share = axle == 0 ? front_fraction_ : 1_fx - front_fraction_;
    if (share != 0_fx) axles_[axle] = differential(chassis.axles[axle].locking, share);
  }

  const Fixed64 rpm_per_n_m = over_substep(rpm_per_rad_per_s / engine.inertia_kg_m2);
  rpm_gain_ = engine_n_m * rpm_per_n_m * (engine_n_m > 0_fx ? transmission_efficiency : 1_fx);
  if (vehicle.gearbox.gear != 0 && engagement > 0_fx) {
    const Fixed64 top_m_per_s = geared_m_per_s(step, vehicle.gearbox.gear);
    const Fixed64 rpm_per_m_per_s = engine.limiter_rpm / top_m_per_s;
    const Fixed64 rad_per_m = rpm_per_m_per_s * (1_fx / rpm_per_rad_per_s);
    const Fixed64 engine_t = engine.inertia_kg_m2 * rad_per_m * rad_per_m / 1000;
    const Fixed64 mass_ratio = chassis.wheel_mass_t / engine_t;
    const Fixed64 rear_fraction = 1_fx - front_fraction_;
    m_per_s_per_rpm_ = top_m_per_s / engine.limiter_rpm;
    rpm_per_impulse_ = rpm_per_m_per_s * mass_ratio;
    clutch_effective_mass_ =
        1_fx /
        (mass_ratio + (front_fraction_ * front_fraction_ + rear_fraction * rear_fraction) / 2);
    clutch_limit_ = impulse_per_kn * chassis.clutch_n_m * engagement / 1000 * abs(rad_per_m);
  }
  for (int wheel = 0; wheel < wheel_count && vehicle.brake > 0_fx; ++wheel) {
    const Fixed64 loss =
        wrecked_brake_fade * step.felt(content::CarPart::front_brakes, wheel / 2) +
        heat_fade * ramp(fade_from_celsius, faded_celsius, vehicle.wheels[wheel].brake_celsius);
    brake_limits_[wheel] =
        impulse_per_kn * chassis.axles[wheel / 2].brake_kn * vehicle.brake * (1_fx - loss);
  }
  handbrake_limit_ = impulse_per_kn * handbrake_kn_per_t * chassis.mass_t * vehicle.handbrake;
}

inline Fixed64 Driveline::couple_engine(WheelValues& treads_m_per_s) {
  auto& [front_left, front_right, rear_left, rear_right] = treads_m_per_s;
  rpm_ += rpm_gain_;
  const Fixed64 slip_m_per_s =
      rpm_ * m_per_s_per_rpm_ -
      lerp(rear_left + rear_right, front_left + front_right, front_fraction_) / 2;
  const Fixed64 drive = limit(slip_m_per_s * clutch_effective_mass_, clutch_limit_);
  rpm_ -= drive * rpm_per_impulse_;
  const Fixed64 front = drive / 2 * front_fraction_;
  const Fixed64 rear = drive / 2 - front;
  treads_m_per_s = {front_left + front, front_right + front, rear_left + rear, rear_right + rear};
  return drive;
}

inline void Driveline::couple_differentials(WheelValues& treads_m_per_s, Fixed64 drive) const {
  auto& [front_left, front_right, rear_left, rear_right] = treads_m_per_s;
  const Fixed64 power = m_per_s_per_rpm_ > 0_fx ? drive : -drive;
  const Fixed64 input = max(power, -power * coast_locking);
  const Fixed64 centre =
      centre_.transfer((front_left + front_right - rear_left - rear_right) / 2, input);
  const Fixed64 front = axles_[0].transfer(front_left - front_right, input);
  const Fixed64 rear = axles_[1].transfer(rear_left - rear_right, input);
  treads_m_per_s = {front_left - centre - front, front_right - centre + front,
                    rear_left + centre - rear, rear_right + centre + rear};
}

void Driveline::advance(WheelValues& treads_m_per_s, const WheelValues& best_m_per_s) {
  constexpr Fixed abs_from_m_per_s = 2_fx;
  couple_differentials(treads_m_per_s, couple_engine(treads_m_per_s));
  if (brake_limits_[0] + brake_limits_[2] + handbrake_limit_ == 0_fx) return;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    Fixed64& m_per_s = treads_m_per_s[wheel];
    Fixed64 brake = brake_limits_[wheel];
    if (step_.aids.abs && abs(best_m_per_s[wheel]) > abs_from_m_per_s)
      brake = min(max(abs(m_per_s) - abs(best_m_per_s[wheel]), 0_fx), brake);
    m_per_s -= limit(m_per_s, is_front_wheel(wheel) ? brake : brake + handbrake_limit_);
  }
}

void Driveline::finish_step() const {
  // A disc's heat capacity is in proportion to its wheel's mass.
  constexpr Fixed64 celsius_per_m2_per_s2 = 0.02_fx;
  step_.vehicle.rpm = rpm_.rounded();
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    SimulationWheel& own = step_.vehicle.wheels[wheel];
    const Fixed64 m_per_s = abs(own.speed_m_per_s);
    const Fixed64 cooling_per_s = 0.01_fx + m_per_s / 900;
    own.brake_celsius += (brake_limits_[wheel] * m_per_s * celsius_per_m2_per_s2 -
                          over_step((own.brake_celsius - air_celsius) * cooling_per_s))
                             .rounded();
  }
}

}  // namespace hairpin::sim
