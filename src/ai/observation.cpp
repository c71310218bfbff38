#include "ai/observation.h"

#include <algorithm>

#include "sim/vehicle/handling_model.h"

namespace hairpin::ai {
namespace {

Fixed chassis_damage(const content::Damage& damage) {
  using enum content::CarPart;
  return (damage.of(steering) * 2 + damage.of(front_brakes) + damage.of(rear_brakes) +
          damage.of(suspension_front_left) + damage.of(suspension_front_right) +
          damage.of(suspension_rear_left) + damage.of(suspension_rear_right)) /
         8;
}

}  // namespace

Observation Observation::of(const sim::CarState& car) {
  const sim::VehicleOutput vehicle = sim::vehicle_output(car);
  const Angle tyre_heading = heading_of(flat(car.body.orientation.axes().forward)) -
                             Angle::from_radians(vehicle.drift_rad);
  const Fixed forward_m_per_s = dot(flat(car.body.velocity), direction_of(tyre_heading));
  const auto& wheels = vehicle.wheels;
  const Fixed front_m_per_s = (wheels[0].speed_m_per_s + wheels[1].speed_m_per_s) / 2;
  const Fixed rear_m_per_s = (wheels[2].speed_m_per_s + wheels[3].speed_m_per_s) / 2;
  return {.position = flat(car.body.position),
          .velocity = flat(car.body.velocity),
          .at_m = car.progress.at_m,
          .tyre_heading = tyre_heading,
          .drift_rad = vehicle.drift_rad,
          .yaw_rad_per_s = car.body.spin.y,
          .brake = vehicle.brake,
          .wheelspin_m_per_s = std::max(front_m_per_s, rear_m_per_s) - forward_m_per_s,
          .lock_up_m_per_s = forward_m_per_s - std::min(front_m_per_s, rear_m_per_s),
          .damage = chassis_damage(car.damage)};
}

Angle Observation::course() const {
  constexpr Fixed rolling_m_per_s = 3_fx;
  return length(velocity) > rolling_m_per_s ? heading_of(velocity) : tyre_heading;
}

}  // namespace hairpin::ai
