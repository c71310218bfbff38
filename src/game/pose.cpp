#include "game/pose.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/math/floats.h"
#include "sim/race/progress.h"
#include "sim/vehicle/handling_model.h"

namespace hairpin::game {
namespace {

constexpr float km_per_h_per_m_per_s = 3.6F;

void show_wheel(const Pose::Wheel& pose, view::WheelView& wheel) {
  const float speed_m_per_s = to_float(pose.speed_m_per_s);
  wheel = {.touching = pose.touching,
           .surface = pose.surface,
           .turned_rad = std::fmod(
               wheel.turned_rad + content::in_one_step(speed_m_per_s) / view::wheel_radius_m,
               2 * std::numbers::pi_v<float>),
           .speed_m_per_s = speed_m_per_s,
           .slip_m_per_s = to_float(pose.slip_m_per_s),
           .travel_m = to_float(pose.travel_m)};
}

}  // namespace

Pose pose_of(const content::Route& route, const sim::RaceSetup& race, const sim::CarState& car) {
  const sim::VehicleOutput vehicle = sim::vehicle_output(car);
  Pose pose{.position = car.body.position,
            .orientation = car.body.orientation,
            .velocity = car.body.velocity,
            .lean_pitch_rad = vehicle.lean_pitch_rad,
            .lean_roll_rad = vehicle.lean_roll_rad,
            .wheel_angle_rad = vehicle.wheel_angle.radians(),
            .throttle = vehicle.throttle,
            .brake = vehicle.brake,
            .handbrake = vehicle.handbrake,
            .engine_load = vehicle.engine_load,
            .steering = vehicle.steering,
            .gear = vehicle.gear,
            .revs = vehicle.revs,
            .speedometer_m_per_s = vehicle.speedometer_m_per_s,
            .at_m = car.progress.at_m,
            .progress = sim::fraction_driven(route, race, car.progress),
            .fade = car.recovery.fade,
            .recoveries = car.recovery.count,
            .tumbling = vehicle.tumbling,
            .wrong_way = car.progress.wrong_way};
  std::ranges::transform(vehicle.wheels, pose.wheels.begin(), [](const sim::WheelOutput& wheel) {
    return Pose::Wheel{wheel.touching, wheel.surface, wheel.speed_m_per_s, wheel.slip_m_per_s,
                       wheel.travel_m};
  });
  return pose;
}

void show_pose(const content::Ground& ground, const Pose& pose, view::CarView& car) {
  car.position = to_float(pose.position);
  car.orientation = glm::normalize(to_float(pose.orientation));
  car.velocity = to_float(pose.velocity);
  car.lean_pitch_rad = to_float(pose.lean_pitch_rad);
  car.lean_roll_rad = to_float(pose.lean_roll_rad);
  car.wheel_angle_rad = to_float(pose.wheel_angle_rad);
  for (int wheel = 0; wheel < sim::wheel_count; ++wheel)
    show_wheel(pose.wheels[wheel], car.wheels[wheel]);
  car.tumbling = pose.tumbling;
  if (const auto under = ground.under(pose.position))
    car.sun = to_float(ground.sun_at(flat(pose.position), under->triangle));

  car.throttle = to_float(pose.throttle);
  car.brake = to_float(pose.brake);
  car.handbrake = to_float(pose.handbrake);
  car.engine_load = to_float(pose.engine_load);
  car.steering = to_float(pose.steering);
  car.gear = pose.gear;
  car.rpm = to_float(pose.revs) * view::limiter_rpm;
  car.speedometer_km_per_h = to_float(pose.speedometer_m_per_s) * km_per_h_per_m_per_s;

  car.at_m = to_float(pose.at_m);
  car.progress = to_float(pose.progress);
  car.wrong_way = pose.wrong_way;
  car.fade = to_float(pose.fade);
  car.recoveries = pose.recoveries;
}

}  // namespace hairpin::game
