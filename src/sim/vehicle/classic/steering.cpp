#include "sim/vehicle/classic/steering.h"

#include <algorithm>

#include "content/car/classic/classic_surface.h"

namespace hairpin::sim {
namespace {

constexpr Angle key_slew_limit = 3.5_deg;
constexpr Angle max_steering_shake = 5_deg;
constexpr Fixed full_shake_m_per_s = 10_fx;

Fixed damped_steering(Fixed steering, Fixed target, content::Slider sensitivity) {
  const bool outwards = abs(target) > abs(steering) && sign(target) != -sign(steering);
  const Fixed easing = outwards ? sensitivity.interpolate(0.05_fx, 0.09_fx)
                                : sensitivity.interpolate(0.1_fx, 0.3_fx);
  // Exponential smoothing alone would never arrive, and the car settles only when the steering is
  // centred.
  constexpr Fixed min_move = 0.002_fx;
  return approach(steering, target, std::max(abs(target - steering) * easing, min_move));
}

Fixed key_steering_rate(const ClassicStep& step) {
  const auto& wheels = step.vehicle.wheels;
  const Fixed surfaces = content::classic_surface(wheels[0].surface).key_steering +
                         content::classic_surface(wheels[1].surface).key_steering;
  return surfaces / 2 * step.entry.setup.steering_sensitivity.interpolate(0.6_fx, 1.4_fx);
}

Angle steering_shake(CarState& car, Fixed speed_m_per_s) {
  const Fixed damage = felt_damage(car.damage, content::CarPart::steering);
  if (damage == 0_fx) return {};
  const Fixed size = damage * ramp(0_fx, full_shake_m_per_s, speed_m_per_s);
  return max_steering_shake * car.random.between(-size, size);
}

/// Bent steering pulls the car towards the side that took the harder blow. Left is positive.
Fixed steering_pull_rad_per_s(const content::Damage& damage) {
  constexpr Fixed wrecked_pull_rad_per_s = (4_deg).radians();
  const bool to_left = damage.of(content::CarPart::suspension_front_left) >=
                       damage.of(content::CarPart::suspension_front_right);
  return wrecked_pull_rad_per_s * felt_damage(damage, content::CarPart::steering) *
         (to_left ? 1 : -1);
}

constexpr Fixed turn_in_per_s = 7_fx / 25;
/// The original triples its push. Ours needs more to turn the car square in the same time.
constexpr Fixed handbrake_turn_in = 6_fx;
constexpr Fixed direct_turn_rad_per_s = (17_deg).radians();
constexpr Fixed full_direct_turn_m_per_s = 8_fx;
constexpr Fixed yaw_kept_each_step = 0.968_fx;
constexpr Fixed yaw_dead_zone_rad_per_s = (21_deg).radians();

// A drift angle of g radians decays at g * (linear + quadratic * g) per second at full throttle. In
// a turn of 45 degrees per second it settles at 13 degrees, or at 20 off the throttle.
constexpr Fixed drift_decay_linear = 1.5_fx;
constexpr Fixed drift_decay_quadratic = 8.65_fx;
constexpr Fixed coasting_drift_decay = 0.47_fx;
constexpr Fixed max_drift_rad = (45_deg).radians();

Fixed drift_decay(Fixed throttle) { return lerp(coasting_drift_decay, 1_fx, throttle); }

}  // namespace

void update_steering(const ClassicStep& step, Controls controls, Fixed speed_m_per_s) {
  ClassicState& vehicle = step.vehicle;
  const content::CarSetup& setup = step.entry.setup;
  const Angle lock = content::classic_steering_lock.at(speed_m_per_s);
  const Fixed target = limit(Fixed(-controls.steer) / Controls::full_lock, 1_fx);
  if (controls.steer_is_key) {
    const Fixed keyed = content::classic_key_steering.after_step(vehicle.steering, sign(target),
                                                                 key_steering_rate(step));
    vehicle.steering = approach(vehicle.steering, keyed, key_slew_limit.radians() / lock.radians());
  } else if (setup.damped_steering) {
    vehicle.steering = damped_steering(vehicle.steering, target, setup.steering_sensitivity);
  } else {
    vehicle.steering = target;
  }
  vehicle.wheel_angle = lock * vehicle.steering + steering_shake(step.car, speed_m_per_s);
}

Vec2 turn_in_assist(const ClassicState& vehicle, Controls controls, Fixed forward_m_per_s) {
  if (!controls.steer_is_key) return {};
  const Fixed left_m_per_s2 = turn_in_per_s * forward_m_per_s * vehicle.steering *
                              lerp(1_fx, handbrake_turn_in, vehicle.handbrake);
  return {-content::in_classic_step(left_m_per_s2), 0_fx};
}

Fixed apply_yaw_assist(const ClassicStep& step, PlanarMotion& motion) {
  ClassicState& vehicle = step.vehicle;
  motion.yaw_rad_per_s *= yaw_kept_each_step;
  const bool in_dead_zone =
      vehicle.steering == 0_fx && abs(motion.yaw_rad_per_s) < yaw_dead_zone_rad_per_s;
  const Fixed rolling = limit(motion.forward_m_per_s() / full_direct_turn_m_per_s, 1_fx);
  const Fixed direct_rad_per_s = direct_turn_rad_per_s * vehicle.steering * rolling;
  const Fixed turn_rad =
      content::in_classic_step((in_dead_zone ? 0_fx : motion.yaw_rad_per_s + direct_rad_per_s) +
                               steering_pull_rad_per_s(step.car.damage) * rolling);

  const Fixed drift_rad = limit(vehicle.drift_rad + turn_rad, max_drift_rad);
  const Fixed decay_per_s =
      (drift_decay_linear + drift_decay_quadratic * abs(drift_rad)) * drift_decay(vehicle.throttle);
  vehicle.drift_rad = drift_rad - content::in_classic_step(drift_rad * decay_per_s);
  return turn_rad;
}

}  // namespace hairpin::sim
