#include "sim/vehicle/suspension.h"

#include <algorithm>

#include "content/grip.h"

// Lean and bumps are laid over a body that is held to the road. They shift load between the tyres
// and sell the picture, but cannot upset the car.

namespace hairpin {
namespace {

constexpr Fixed full_bumps_m_per_s = 25_fx;
constexpr Fixed worst_wobble_m = 0.04_fx;
constexpr Fixed most_lean_rad = 0.09_fx;
constexpr Fixed lean_rate_rad = 0.012_fx;
constexpr Fixed lean_easing = 0.4_fx;
constexpr Fixed lean_rad_per_push = 0.0033_fx * steps_per_second;
constexpr Fixed lean_rad_per_bump_m = 0.16_fx;
constexpr Fixed tipping_lean_rad = 0.3_fx;
constexpr Fixed ruined_spring_sag_m = 0.15_fx;
/// Full lean on both axes moves half of a wheel's load.
constexpr Fixed load_per_lean_rad = 0.25_fx / most_lean_rad;
constexpr Fixed least_load = 0.25_fx;
/// No surface tips a car that slides sideways more slowly.
constexpr Fixed safe_slide_m_per_s = 15_fx;

Fixed spring_damage(const CarState& car, int wheel) {
  return wheel_damage(car.damage, Panel::suspension_front_left, wheel);
}

Fixed random_bump_m(Random& random, const WheelState& wheel, Fixed speed_m_per_s) {
  const SurfaceSpec& surface = spec_of(wheel.surface);
  if (!wheel.touching || surface.bump_m == 0_fx) return 0_fx;
  if (random.share() * surface.bump_spacing_m >= in_one_step(speed_m_per_s)) return 0_fx;
  return surface.bump_m * random.share();
}

/// How far a sideways slide has gone from lifting two wheels, at 0, to rolling the car, at 1.
Fixed tipping_share(const VehicleState& vehicle, const Motion& motion) {
  const Fixed sideways_m_per_s = abs(motion.velocity.x);
  if (sideways_m_per_s < safe_slide_m_per_s) return 0_fx;
  Fixed share;
  for (const WheelState& wheel : vehicle.wheels) {
    if (!wheel.touching) continue;
    const SurfaceSpec& surface = spec_of(wheel.surface);
    share =
        std::max(share, ramp(surface.tipping_m_per_s, surface.rolling_m_per_s, sideways_m_per_s));
  }
  return share;
}

void ease_lean(Fixed& lean_rad, Fixed goal_rad) {
  lean_rad += limit((goal_rad - lean_rad) * lean_easing, lean_rate_rad);
}

}  // namespace

void ride_bumps(const CarStep& step, Fixed speed_m_per_s) {
  CarState& car = step.car;
  const Slider stiffness = step.entry.setup.suspension;
  const Fixed pace = ramp(0_fx, full_bumps_m_per_s, speed_m_per_s);
  const Fixed felt = pace * stiffness.between(0.5_fx, 1_fx);
  const Fixed kept = 1_fx - stiffness.between(0.25_fx, 0.6_fx);
  for (int index = 0; index < wheel_count; ++index) {
    WheelState& wheel = car.vehicle.wheels[index];
    Fixed met_m = random_bump_m(car.random, wheel, speed_m_per_s) * felt + wheel.jolt_m;
    met_m += met_m * spring_damage(car, index);
    if (step.state.step % 2 == 0 && speed_m_per_s > 0_fx) {
      met_m += worst_wobble_m * wheel_damage(car.damage, Panel::axle_front_left, index);
    }
    wheel.bump_m = std::max(wheel.bump_m * kept, met_m);
    wheel.jolt_m = 0_fx;
  }
}

void lean_body(const CarStep& step, const Motion& motion, Vec2 push) {
  VehicleState& vehicle = step.car.vehicle;
  const Fixed softness = lean_rad_per_push / step.entry.setup.suspension.between(0.6_fx, 1_fx);
  Fixed pitch_rad = -push.z * softness;
  Fixed roll_rad = push.x * softness;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Fixed raised_m =
        vehicle.wheels[wheel].bump_m - ruined_spring_sag_m * spring_damage(step.car, wheel);
    const Fixed tilt_rad = raised_m * lean_rad_per_bump_m;
    pitch_rad += is_front_wheel(wheel) ? tilt_rad : -tilt_rad;
    roll_rad += is_left_wheel(wheel) ? -tilt_rad : tilt_rad;
  }
  const Fixed tipped_rad =
      tipping_lean_rad * tipping_share(vehicle, motion) * -sign(motion.velocity.x);
  ease_lean(vehicle.lean_pitch_rad, limit(pitch_rad, most_lean_rad));
  ease_lean(vehicle.lean_roll_rad, limit(roll_rad, most_lean_rad) + tipped_rad);
}

PerWheel wheel_loads(const CarStep& step) {
  const VehicleState& vehicle = step.car.vehicle;
  const Fixed to_rear = vehicle.lean_pitch_rad * load_per_lean_rad;
  const Fixed to_left = limit(vehicle.lean_roll_rad, most_lean_rad) * load_per_lean_rad;
  const Fixed load_per_bump_m = step.entry.setup.suspension.between(1.5_fx, 3_fx);
  Fixed mean_bump_m;
  for (const WheelState& wheel : vehicle.wheels) mean_bump_m += wheel.bump_m / wheel_count;

  PerWheel loads;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Fixed load = 1_fx + (is_front_wheel(wheel) ? -to_rear : to_rear) +
                       (is_left_wheel(wheel) ? to_left : -to_left) +
                       (vehicle.wheels[wheel].bump_m - mean_bump_m) * load_per_bump_m;
    loads[wheel] = std::max(load, least_load);
  }
  return loads;
}

bool trips_over(const VehicleState& vehicle, const Motion& motion) {
  return tipping_share(vehicle, motion) >= 1_fx;
}

}  // namespace hairpin
