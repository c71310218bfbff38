#include "sim/vehicle/vehicle.h"

#include <algorithm>

#include "sim/vehicle/aids.h"
#include "sim/vehicle/brakes.h"
#include "sim/vehicle/differential.h"
#include "sim/vehicle/engine.h"
#include "sim/vehicle/footing.h"
#include "sim/vehicle/gearbox.h"
#include "sim/vehicle/ground_following.h"
#include "sim/vehicle/pedals.h"
#include "sim/vehicle/steering.h"
#include "sim/vehicle/suspension.h"
#include "sim/vehicle/tyres.h"

namespace hairpin {
namespace {

constexpr Fixed air_drag_kg_per_m = 0.2_fx;
constexpr Fixed ruined_bodywork_drag = 0.25_fx;
constexpr Fixed resting_m_per_s = 1.25_fx;
constexpr Fixed tripping_rad_per_s = 7_fx;
constexpr Fixed speedometer_easing = 0.6_fx;

Motion motion_of(const Body& body, const Axes& axes) {
  return {flat(axes.to_own(body.velocity)), dot(body.spin, axes.up)};
}

/// On the line the pedals and the steering work, but the clutch is down.
void wait_for_go(const CarStep& step, Controls controls) {
  VehicleState& vehicle = step.car.vehicle;
  press_pedals(vehicle, controls);
  steer(step, controls, 0_fx);
  rev_engine(step);
}

/// The driven wheels take up whatever revs were held on the line.
void drop_clutch(const CarStep& step) {
  const Fixed front_share = front_drive_share(step);
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Fixed share = is_front_wheel(wheel) ? front_share : 1_fx - front_share;
    step.car.vehicle.wheels[wheel].speed_m_per_s = launch_m_per_s(step) * std::min(2 * share, 1_fx);
  }
}

/// Runs everything from the driver's hands to the tyres, and returns what they do to the car.
Motion run_drivetrain(const CarStep& step, Controls controls, const Motion& motion,
                      Fixed speed_m_per_s) {
  VehicleState& vehicle = step.car.vehicle;
  const Fixed front_share = front_drive_share(step);
  const Fixed tread_m_per_s = driven_tread_m_per_s(vehicle, front_share);
  change_gear(step, controls, motion.forward_m_per_s(), tread_m_per_s);
  press_pedals(vehicle, pedals_for_gear(step, controls, motion.forward_m_per_s()));
  steer(step, controls, speed_m_per_s);
  ride_bumps(step, speed_m_per_s);
  const Fixed engine_push = run_engine(step, tread_m_per_s);
  const Motion change = roll_tyres(
      step, motion,
      {split_drive(vehicle, front_share, engine_push), brake_wheels(step), wheel_loads(step)});
  lean_body(step, motion, change.velocity);
  // It reads a front wheel, so it shows wheelspin and lock-up.
  vehicle.speedometer_m_per_s =
      lerp(vehicle.speedometer_m_per_s, abs(vehicle.wheels[0].speed_m_per_s) * speedometer_flattery,
           speedometer_easing);
  return change;
}

Vec3 air_drag_push(const CarStep& step, Fixed speed_m_per_s) {
  const Fixed drag =
      air_drag_kg_per_m * (1_fx + ruined_bodywork_drag * step.car.damage.of(Panel::bodywork));
  return -in_one_step(step.car.body.velocity *
                      mul_div(drag, speed_m_per_s, step.entry.spec.mass_kg));
}

/// Applies the tyres' `change` and the aids to a car on the ground.
void steer_body(const CarStep& step, Controls controls, const Axes& axes, const Motion& before,
                Motion change) {
  Body& body = step.car.body;
  VehicleState& vehicle = step.car.vehicle;
  // The keys push at the front axle.
  change.push_at({0_fx, -step.entry.spec.half_size_m.z * wheelbase_share},
                 nose_push(vehicle, controls, before.forward_m_per_s()));
  Motion after{before.velocity + change.velocity, before.yaw_rad_per_s + change.yaw_rad_per_s};
  const Vec3 pitch_and_roll = body.spin - axes.up * before.yaw_rad_per_s;
  const Fixed turn_rad = turn_body(vehicle, after);
  body.velocity += axes.to_world(at_height(change.velocity, 0_fx));
  body.spin = pitch_and_roll + axes.up * after.yaw_rad_per_s;
  body.orientation = body.orientation.turned(in_one_step(pitch_and_roll) + axes.up * turn_rad);
  if (trips_over(vehicle, after)) {
    body.spin += axes.forward * (tripping_rad_per_s * sign(after.velocity.x));
    step.car.crash.loose = true;
  }
}

/// A car that is barely moving, and not being driven, stops dead instead of creeping.
bool comes_to_rest(const VehicleState& vehicle, const Motion& motion, Fixed speed_m_per_s) {
  return speed_m_per_s < resting_m_per_s && abs(motion.yaw_rad_per_s) < resting_m_per_s / 2 &&
         (vehicle.throttle == 0_fx || vehicle.gear == 0) &&
         std::ranges::all_of(vehicle.wheels, &WheelState::touching);
}

void stop_dead(CarState& car) {
  car.body.velocity = car.body.spin = {};
  car.vehicle.drift_rad = 0_fx;
  for (WheelState& wheel : car.vehicle.wheels) wheel.speed_m_per_s = wheel.slip_m_per_s = 0_fx;
}

}  // namespace

void drive(const CarStep& step, Controls controls) {
  if (step.state.step <= 0) {
    wait_for_go(step, controls);
    return;
  }
  if (step.state.step == 1) drop_clutch(step);

  Body& body = step.car.body;
  VehicleState& vehicle = step.car.vehicle;
  const Axes axes = body.orientation.axes();
  const Motion motion = motion_of(body, axes);
  const Fixed speed_m_per_s = length(body.velocity);
  const Motion change = run_drivetrain(step, controls, motion, speed_m_per_s);
  body.velocity += gravity_push(step, axes.up) + air_drag_push(step, speed_m_per_s);
  if (comes_to_rest(vehicle, motion, speed_m_per_s)) {
    stop_dead(step.car);
  } else if (any_wheel_grips(vehicle)) {
    steer_body(step, controls, axes, motion, change);
  } else {
    body.orientation = body.orientation.turned(in_one_step(body.spin));
  }
  if (step.car.crash.loose) return;

  body.position += in_one_step(body.velocity);
  follow_ground(step);
}

void freewheel(const CarStep& step, Controls controls) {
  const Body& body = step.car.body;
  VehicleState& vehicle = step.car.vehicle;
  const Axes axes = body.orientation.axes();
  const Footing footing = find_footing(step.stage.ground, step.entry.spec, body, {}, vehicle);
  rest_wheels(footing, body.position.y, vehicle);
  for (WheelState& wheel : vehicle.wheels) {
    wheel.gripping = false;
    wheel.touching = wheel.touching && axes.up.y > 0.5_fx;
  }
  vehicle.drift_rad = 0_fx;
  vehicle.steps_in_air = 1;
  run_drivetrain(step, controls, motion_of(body, axes), length(body.velocity));
}

void place_car(const Stage& stage, const CarSpec& spec, Vec3 position, Angle heading,
               CarState& car) {
  car.crash.loose = false;
  car.crash.steps_loose = 0;
  car.vehicle = {.gear = 1};
  Body& body = car.body;
  body = {position + world_up * spec.half_size_m.y, Orientation::facing(heading)};
  Footing footing = find_footing(stage.ground, spec, body, {}, car.vehicle);
  if (!footing.any_ground) return;

  body.orientation = body.orientation.tilted_towards(footing.slope(), 1_fx);
  footing = find_footing(stage.ground, spec, body, {}, car.vehicle);
  body.position.y -= footing.mean_clearance_m(body.position.y);
  rest_wheels(footing, body.position.y, car.vehicle);
}

}  // namespace hairpin
