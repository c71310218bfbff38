#include "sim/vehicle/steering.h"

#include <algorithm>

#include "content/grip.h"

namespace hairpin {
namespace {

constexpr Angle lock_at_rest = 60_deg;
constexpr Angle least_lock = 18_deg;
constexpr Fixed least_lock_m_per_s = 52.5_fx;
constexpr Fixed key_turn_rate = 0.06_fx;
constexpr Fixed key_centring_rate = 0.16_fx;
constexpr Angle key_slew_limit = 3.5_deg;
constexpr Angle worst_steering_shake = 10_deg;
constexpr Fixed full_shake_m_per_s = 10_fx;

Fixed damped_steering(Fixed steering, Fixed asked, Slider sensitivity) {
  const bool outwards = abs(asked) > abs(steering) && sign(asked) != -sign(steering);
  const Fixed easing =
      outwards ? sensitivity.between(0.05_fx, 0.09_fx) : sensitivity.between(0.1_fx, 0.3_fx);
  // Easing alone would never quite arrive, and the car only settles with the wheel centred.
  constexpr Fixed least_move = 0.002_fx;
  return approach(steering, asked, std::max(abs(asked - steering) * easing, least_move));
}

Fixed key_quickness(const CarStep& step) {
  const auto& wheels = step.car.vehicle.wheels;
  const Fixed surfaces =
      spec_of(wheels[0].surface).key_steering + spec_of(wheels[1].surface).key_steering;
  return surfaces / 2 * step.entry.setup.steering_sensitivity.between(0.6_fx, 1.4_fx);
}

Angle steering_shake(CarState& car, Fixed speed_m_per_s) {
  const Fixed damage = car.damage.of(Panel::steering);
  if (damage == 0_fx) return {};
  const Fixed size = damage * ramp(0_fx, full_shake_m_per_s, speed_m_per_s);
  return worst_steering_shake * car.random.between(-size, size);
}

}  // namespace

Angle steering_lock(Fixed speed_m_per_s) {
  return lock_at_rest - (lock_at_rest - least_lock) * ramp(0_fx, least_lock_m_per_s, speed_m_per_s);
}

Fixed steering_after_key(Fixed steering, int key, Fixed quickness) {
  if (sign(steering) != key) steering = approach(steering, 0_fx, key_centring_rate * quickness);
  // Quick at first and slow near full lock: a tap trims the line, and holding commits to a slide.
  return steering + key_turn_rate * quickness * square(1_fx - abs(steering)) * key;
}

void steer(const CarStep& step, Controls controls, Fixed speed_m_per_s) {
  VehicleState& vehicle = step.car.vehicle;
  const CarSetup& setup = step.entry.setup;
  const Angle lock = steering_lock(speed_m_per_s);
  const Fixed asked = limit(Fixed(-controls.steer) / Controls::full_lock, 1_fx);
  if (controls.steer_is_key) {
    const Fixed keyed = steering_after_key(vehicle.steering, sign(asked), key_quickness(step));
    vehicle.steering = approach(vehicle.steering, keyed, key_slew_limit.radians() / lock.radians());
  } else if (setup.damped_steering) {
    vehicle.steering = damped_steering(vehicle.steering, asked, setup.steering_sensitivity);
  } else {
    vehicle.steering = asked;
  }
  vehicle.wheel_angle = lock * vehicle.steering + steering_shake(step.car, speed_m_per_s);
}

}  // namespace hairpin
