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

void show_wheel(const sim::WheelOutput& pose, float step_s, view::WheelView& wheel) {
  const float speed_m_per_s = to_float(pose.speed_m_per_s);
  wheel = {.touching = pose.touching,
           .surface = pose.surface,
           .turned_rad = std::fmod(wheel.turned_rad + speed_m_per_s * step_s / view::wheel_radius_m,
                                   2 * std::numbers::pi_v<float>),
           .speed_m_per_s = speed_m_per_s,
           .slip_m_per_s = to_float(pose.slip_m_per_s),
           .travel_m = to_float(pose.travel_m),
           .travel_m_per_s = to_float(pose.travel_m_per_s),
           .load_kn = to_float(pose.load_kn),
           .brake_celsius = to_float(pose.brake_celsius),
           .wear = to_float(pose.wear),
           .punctured = pose.punctured};
}

}  // namespace

Pose pose_of(const content::Route& route, const sim::RaceSetup& race, const sim::CarState& car) {
  const sim::VehicleOutput vehicle = sim::vehicle_output(car);
  return {.position = car.body.position,
          .orientation = car.body.orientation,
          .velocity = car.body.velocity,
          .lean_pitch_rad = vehicle.lean_pitch_rad,
          .lean_roll_rad = vehicle.lean_roll_rad,
          .wheel_angle_rad = vehicle.wheel_angle.radians(),
          .wheels = vehicle.wheels,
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
          .wrong_way = car.progress.wrong_way,
          .clutch = vehicle.clutch,
          .boost = vehicle.boost,
          .steering_torque_n_m = vehicle.steering_torque_n_m};
}

view::CarView blank_view_of(const sim::RaceSetup& race, std::size_t car) {
  const sim::Entry& entry = race.entries[car];
  const content::EngineRange engine = entry.spec.engine_range();
  const float limiter_rpm = to_float(engine.limiter_rpm);
  return {.half_size_m = to_float(entry.spec.half_size_m),
          .body_lift_m = race.cheats.has(content::Cheat::monster_wheels)
                             ? to_float(content::monster_lift_m)
                             : 0,
          .shiny = race.cheats.has(content::Cheat::shiny_cars),
          .handling = race.handling(),
          .tyre = entry.setup.tyre,
          .top_gear = engine.top_gear,
          .idle_rpm = limiter_rpm * to_float(engine.idle_revs),
          .max_rpm = limiter_rpm * to_float(engine.max_revs),
          .limiter_rpm = limiter_rpm};
}

void show_pose(const content::Ground& ground, const Pose& pose, content::TimeStep time_step,
               view::CarView& car) {
  car.position = to_float(pose.position);
  car.orientation = glm::normalize(to_float(pose.orientation));
  car.velocity = to_float(pose.velocity);
  car.lean_pitch_rad = to_float(pose.lean_pitch_rad);
  car.lean_roll_rad = to_float(pose.lean_roll_rad);
  car.wheel_angle_rad = to_float(pose.wheel_angle_rad);
  for (int wheel = 0; wheel < sim::wheel_count; ++wheel)
    show_wheel(pose.wheels[wheel], time_step.seconds(), car.wheels[wheel]);
  car.tumbling = pose.tumbling;
  if (const auto under = ground.under(pose.position))
    car.sun = to_float(ground.sun_at(flat(pose.position), under->triangle));

  car.throttle = to_float(pose.throttle);
  car.brake = to_float(pose.brake);
  car.handbrake = to_float(pose.handbrake);
  car.engine_load = to_float(pose.engine_load);
  car.steering = to_float(pose.steering);
  car.gear = pose.gear;
  car.rpm = to_float(pose.revs) * car.limiter_rpm;
  car.speedometer_km_per_h = to_float(pose.speedometer_m_per_s) * km_per_h_per_m_per_s;

  car.clutch = to_float(pose.clutch);
  car.boost = to_float(pose.boost);
  car.steering_torque_n_m = to_float(pose.steering_torque_n_m);
  car.at_m = to_float(pose.at_m);
  car.progress = to_float(pose.progress);
  car.wrong_way = pose.wrong_way;
  car.fade = to_float(pose.fade);
  car.recoveries = pose.recoveries;
}

void show_car(const content::Stage& stage, const sim::RaceSetup& race, const sim::CarState& state,
              view::CarView& car) {
  show_pose(stage.ground, pose_of(stage.route, race, state), race.time_step(), car);
  car.damage = state.damage;
  car.splits_cs = state.progress.splits_cs;
  car.finished = state.progress.finished;
  car.penalty_cs = state.progress.penalty_cs;
  car.last_penalty_cs = state.progress.last_penalty_cs;
  car.retired = state.progress.retired;
  car.end_cs = state.progress.end_cs;
}

}  // namespace hairpin::game
