#include "sim/vehicle/classic/suspension.h"

#include <algorithm>

#include "content/car/classic/classic_surface.h"

// The suspension has no springs. Lean and bumps are added to a body that follows the ground. They
// transfer load between the tyres and are drawn, but they cannot upset the car.

namespace hairpin::sim {
namespace {

constexpr Fixed full_bumps_m_per_s = 25_fx;
constexpr Fixed max_wobble_m = 0.04_fx;
constexpr Fixed max_lean_rad = 0.09_fx;
constexpr Fixed lean_rate_rad = 0.012_fx;
constexpr Fixed lean_easing = 0.4_fx;
constexpr Fixed lean_rad_per_delta_v = 0.0033_fx * content::classic_steps_per_second;
constexpr Fixed lean_rad_per_bump_m = 0.16_fx;
constexpr Fixed tipping_lean_rad = 0.3_fx;
constexpr Fixed wrecked_spring_sag_m = 0.15_fx;
/// Full lean on both axes transfers half of a wheel's load.
constexpr Fixed load_per_lean_rad = 0.25_fx / max_lean_rad;
constexpr Fixed min_load = 0.25_fx;
/// No surface tips a car that slides sideways more slowly.
constexpr Fixed safe_slide_m_per_s = 15_fx;

Fixed spring_damage(const CarState& car, int wheel) {
  return wheel_damage(car.damage, content::CarPart::suspension_front_left, wheel);
}

Fixed random_bump_m(Random& random, const ClassicWheel& wheel, Fixed speed_m_per_s) {
  const content::ClassicSurface& surface = content::classic_surface(wheel.surface);
  if (!wheel.touching || surface.bump_m == 0_fx) return 0_fx;
  if (random.fraction() * surface.bump_spacing_m >= content::in_classic_step(speed_m_per_s))
    return 0_fx;
  return surface.bump_m * random.fraction();
}

/// Returns how close a sideways slide is to a rollover: 0 as two wheels lift, and 1 as the car
/// rolls.
Fixed rollover_fraction(const ClassicState& vehicle, const PlanarMotion& motion) {
  const Fixed sideways_m_per_s = abs(motion.velocity.x);
  if (sideways_m_per_s < safe_slide_m_per_s) return 0_fx;
  Fixed fraction;
  for (const ClassicWheel& wheel : vehicle.wheels) {
    if (!wheel.touching) continue;
    const content::ClassicSurface& surface = content::classic_surface(wheel.surface);
    fraction = std::max(fraction,
                        ramp(surface.tipping_m_per_s, surface.rollover_m_per_s, sideways_m_per_s));
  }
  return fraction;
}

void ease_lean(Fixed& lean_rad, Fixed goal_rad) {
  lean_rad += limit((goal_rad - lean_rad) * lean_easing, lean_rate_rad);
}

}  // namespace

void apply_bumps(const ClassicStep& step, Fixed speed_m_per_s) {
  CarState& car = step.car;
  const content::Slider stiffness = step.entry.setup.suspension;
  const Fixed pace = ramp(0_fx, full_bumps_m_per_s, speed_m_per_s);
  const Fixed transmitted = pace * stiffness.interpolate(0.5_fx, 1_fx);
  const Fixed kept = 1_fx - stiffness.interpolate(0.25_fx, 0.6_fx);
  for (int index = 0; index < wheel_count; ++index) {
    ClassicWheel& wheel = step.vehicle.wheels[index];
    Fixed height_m = random_bump_m(car.random, wheel, speed_m_per_s) * transmitted + wheel.jolt_m;
    height_m += height_m * spring_damage(car, index);
    if (step.state.step % 2 == 0 && speed_m_per_s > 0_fx) {
      height_m += max_wobble_m * wheel_damage(car.damage, content::CarPart::axle_front_left, index);
    }
    wheel.bump_m = std::max(wheel.bump_m * kept, height_m);
    wheel.jolt_m = 0_fx;
  }
}

void add_wheel_jolts(const ClassicStep& step) {
  constexpr Fixed max_jolt_m = 0.16_fx;
  const Fixed pace = ramp(0_fx, 10_fx, length(step.car.body.velocity));
  for (ClassicWheel& wheel : step.vehicle.wheels) {
    wheel.jolt_m = max_jolt_m * pace * step.car.random.fraction();
  }
}

void update_lean(const ClassicStep& step, const PlanarMotion& motion, Vec2 delta_v) {
  ClassicState& vehicle = step.vehicle;
  const Fixed softness =
      lean_rad_per_delta_v / step.entry.setup.suspension.interpolate(0.6_fx, 1_fx);
  Fixed pitch_rad = -delta_v.z * softness;
  Fixed roll_rad = delta_v.x * softness;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Fixed raised_m =
        vehicle.wheels[wheel].bump_m - wrecked_spring_sag_m * spring_damage(step.car, wheel);
    const Fixed tilt_rad = raised_m * lean_rad_per_bump_m;
    pitch_rad += is_front_wheel(wheel) ? tilt_rad : -tilt_rad;
    roll_rad += is_left_wheel(wheel) ? -tilt_rad : tilt_rad;
  }
  const Fixed tipped_rad =
      tipping_lean_rad * rollover_fraction(vehicle, motion) * -sign(motion.velocity.x);
  ease_lean(vehicle.lean_pitch_rad, limit(pitch_rad, max_lean_rad));
  ease_lean(vehicle.lean_roll_rad, limit(roll_rad, max_lean_rad) + tipped_rad);
}

PerWheel wheel_loads(const ClassicStep& step) {
  const ClassicState& vehicle = step.vehicle;
  const Fixed to_rear = vehicle.lean_pitch_rad * load_per_lean_rad;
  const Fixed to_left = limit(vehicle.lean_roll_rad, max_lean_rad) * load_per_lean_rad;
  const Fixed load_per_bump_m = step.entry.setup.suspension.interpolate(1.5_fx, 3_fx);
  Fixed mean_bump_m;
  for (const ClassicWheel& wheel : vehicle.wheels) mean_bump_m += wheel.bump_m / wheel_count;

  PerWheel loads;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Fixed load = 1_fx + (is_front_wheel(wheel) ? -to_rear : to_rear) +
                       (is_left_wheel(wheel) ? to_left : -to_left) +
                       (vehicle.wheels[wheel].bump_m - mean_bump_m) * load_per_bump_m;
    loads[wheel] = std::max(load, min_load);
  }
  return loads;
}

bool rolls_over(const ClassicState& vehicle, const PlanarMotion& motion) {
  return rollover_fraction(vehicle, motion) >= 1_fx;
}

}  // namespace hairpin::sim
