#include "game/viewing.h"

#include <cmath>
#include <cstddef>
#include <numbers>

#include "core/floats.h"
#include "sim/course/progress.h"

namespace hairpin {
namespace {

constexpr float km_per_h_per_m_per_s = 3.6F;

void update_wheel(const WheelState& state, WheelView& wheel) {
  const float speed_m_per_s = to_float(state.speed_m_per_s);
  wheel = {.touching = state.touching,
           .surface = state.surface,
           .turned_rad = std::fmod(wheel.turned_rad + in_one_step(speed_m_per_s) / wheel_radius_m,
                                   2 * std::numbers::pi_v<float>),
           .speed_m_per_s = speed_m_per_s,
           .slip_m_per_s = to_float(state.slip_m_per_s),
           .travel_m = to_float(state.travel_m)};
}

void update_car(const Stage& stage, const RaceSetup& race, const CarState& state, CarView& car) {
  const VehicleState& vehicle = state.vehicle;
  car.position = to_float(state.body.position);
  car.orientation = to_float(state.body.orientation);
  car.velocity = to_float(state.body.velocity);
  car.lean_pitch_rad = to_float(vehicle.lean_pitch_rad);
  car.lean_roll_rad = to_float(vehicle.lean_roll_rad);
  car.wheel_angle_rad = to_radians(vehicle.wheel_angle);
  for (int wheel = 0; wheel < wheel_count; ++wheel)
    update_wheel(vehicle.wheels[wheel], car.wheels[wheel]);
  car.loose = state.crash.loose;
  if (const auto ground = stage.ground.under(state.body.position)) {
    car.sun = to_float(stage.ground.sun_at(flat(state.body.position), ground->triangle));
  }

  car.throttle = to_float(vehicle.throttle);
  car.brake = to_float(vehicle.brake);
  car.handbrake = to_float(vehicle.handbrake);
  car.firing = to_float(vehicle.firing);
  car.steering = to_float(vehicle.steering);
  car.gear = vehicle.gear;
  car.rpm = to_float(vehicle.revs) * limiter_rpm;
  car.speedometer_km_per_h = to_float(vehicle.speedometer_m_per_s) * km_per_h_per_m_per_s;

  car.at_m = to_float(state.progress.at_m);
  car.progress = to_float(share_driven(stage.route, race, state.progress));
  car.wrong_way = state.progress.wrong_way;
  car.fade = to_float(state.recovery.fade);
  car.recoveries = state.recovery.count;
  car.damage = state.damage;
}

}  // namespace

void update_view(const Stage& stage, const RaceSetup& race, const State& state, RaceView& view) {
  view.time_s = seconds_of(state.step);
  view.conditions = race.conditions;
  view.cars.resize(state.cars.size());
  for (std::size_t index = 0; index < view.cars.size(); ++index) {
    view.cars[index].half_size_m = to_float(race.entries[index].spec.half_size_m);
    update_car(stage, race, state.cars[index], view.cars[index]);
  }
}

}  // namespace hairpin
