#include "sim/vehicle/simulation/driver_aids.h"

#include <algorithm>

#include "content/car/simulation/simulation_surface.h"
#include "sim/vehicle/simulation/driveline.h"

namespace hairpin::sim {
namespace {

/// No driver turns the wheel faster than this many full locks a second.
constexpr Fixed max_steering_per_s = 6_fx;
constexpr Fixed pedal_key_per_s = 6_fx, handbrake_per_s = 12_fx;
constexpr Angle wrecked_toe = 2.5_deg;

Fixed level_of(int level) { return Fixed(std::min(level, Controls::full)) / Controls::full; }

Fixed pedal_after_step(Fixed pedal, int level, bool is_key) {
  if (!is_key) return level_of(level);
  return approach(pedal, level_of(level), over_step(pedal_key_per_s) * (level == 0 ? 2 : 1));
}

Fixed ramped_steering(const SimulationStep& step, Controls controls, Fixed m_per_s) {
  const Fixed now = step.vehicle.steering_input;
  const Fixed wanted = limit(Fixed(-controls.steer) / Controls::full_lock, 1_fx);
  if (!controls.steer_is_key && !step.entry.setup.damped_steering) return wanted;
  // The aid scales the steering down at speed. Without it, the keys must turn the wheel slowly.
  const Fixed outwards_per_s =
      step.aids.steering ? content::aided_key_turn_per_s : content::unaided_key_turn_per_s(m_per_s);
  const bool outwards = abs(wanted) > abs(now) && sign(wanted) != -sign(now);
  const Fixed per_s =
      outwards ? outwards_per_s * (controls.steer_is_key ? 1 : 2) : content::key_centring_per_s;
  return approach(
      now, wanted,
      over_step(per_s * step.entry.setup.steering_sensitivity.interpolate(0.6_fx, 1.4_fx)));
}

/// The aid points the front wheels along their own direction of travel, as a car's caster does when
/// the driver lets go. The input then asks for slip, up to the angle that grips best.
Fixed aided_steering(const SimulationStep& step, const LocalMotion& motion) {
  const Fixed input = step.vehicle.steering_input;
  const Vec3 front = motion.velocity_at({0_fx, 0_fx, step.chassis.axles[0].z_m}).rounded();
  const Fixed weight = content::SteeringAid::weight_at(-front.z);
  if (weight == 0_fx) return input;
  const Fixed best_slip_rad =
      (content::simulation_surface(step.vehicle.wheels[0].ground.surface).peak_slip_across +
       content::simulation_surface(step.vehicle.wheels[1].ground.surface).peak_slip_across) /
      2;
  // Yaw damping towards the rate that the input asks for keeps the car from weaving in a slide.
  constexpr Fixed damping_s = 0.2_fx, max_damping_rad = 0.12_fx;
  const Fixed grip = content::simulation_surface(step.vehicle.wheels[0].ground.surface)
                         .grip(step.entry.setup.tyre, 0_fx);
  const Fixed wanted_rad_per_s = input * grip * content::real_gravity_m_per_s2 * 1.25_fx / -front.z;
  const Fixed damping_rad =
      limit((wanted_rad_per_s - motion.spin.y.rounded()) * damping_s, max_damping_rad);
  const Fixed wheels_rad = damping_rad +
                           heading_of(flat(front)).radians() * content::SteeringAid::following +
                           input * best_slip_rad * content::SteeringAid::slip;
  return lerp(input, limit(wheels_rad / step.spec.steering_lock.radians(), 1_fx), weight);
}

/// Bent steering pulls towards the side that took the harder blow.
Angle bent_toe(const SimulationStep& step) {
  const content::Damage& damage = step.car.damage;
  const bool to_left = damage.of(content::CarPart::suspension_front_left) >=
                       damage.of(content::CarPart::suspension_front_right);
  return (to_left ? wrecked_toe : -wrecked_toe) * step.felt(content::CarPart::steering);
}

}  // namespace

void apply_controls(const SimulationStep& step, Controls controls, const LocalMotion& motion) {
  constexpr Fixed hill_holder_m_per_s = 0.4_fx;
  SimulationState& vehicle = step.vehicle;
  const Fixed m_per_s = length(motion.velocity).rounded();
  vehicle.throttle =
      pedal_after_step(vehicle.throttle, controls.throttle, controls.throttle_is_key);
  vehicle.brake = pedal_after_step(vehicle.brake, controls.brake, controls.brake_is_key);
  // With no clutch pedal to balance, the automatic gearbox holds a stopped car on its brakes.
  if (step.entry.setup.automatic && controls.throttle == 0 && m_per_s < hill_holder_m_per_s)
    vehicle.brake = std::max(vehicle.brake, 0.5_fx);
  vehicle.handbrake =
      approach(vehicle.handbrake, level_of(controls.handbrake), over_step(handbrake_per_s));
  vehicle.clutch = level_of(controls.clutch);

  vehicle.steering_input = ramped_steering(step, controls, m_per_s);
  vehicle.steering = approach(
      vehicle.steering, step.aids.steering ? aided_steering(step, motion) : vehicle.steering_input,
      over_step(max_steering_per_s));
  vehicle.wheel_angle = step.spec.steering_lock * vehicle.steering + bent_toe(step);
}

Fixed controlled_throttle(const SimulationStep& step, const LocalMotion& motion) {
  const SimulationState& vehicle = step.vehicle;
  if (!step.aids.traction || step.state.step <= 0) return vehicle.throttle;
  const Fixed front_fraction = step.chassis.front_drive_fraction;
  const Fixed m_per_s = hypot(motion.velocity.x, motion.velocity.z).rounded();
  const content::SimulationSurface& surface =
      content::simulation_surface(vehicle.wheels[front_fraction > 0.5_fx ? 0 : 2].ground.surface);
  // Driven rear wheels need their grip to hold the tail, so they get less slip the more it is out.
  const Fixed tail_out =
      ramp(0.1_fx, 0.5_fx, abs(motion.velocity.x.rounded()) / std::max(m_per_s, 5_fx)) *
      std::max(1_fx - front_fraction * 2, 0_fx);
  const Fixed allowed_m_per_s =
      (1.5_fx + m_per_s * surface.peak_slip_along * (front_fraction == 0_fx ? 0.4_fx : 0.8_fx)) *
      (1_fx - tail_out * 0.8_fx);
  const Fixed spin_m_per_s = abs(driven_m_per_s(vehicle, front_fraction)) - m_per_s;
  return vehicle.throttle * (1_fx - ramp(allowed_m_per_s / 2, allowed_m_per_s * 2, spin_m_per_s));
}

}  // namespace hairpin::sim
