#include "sim/vehicle/brakes.h"

namespace hairpin {
namespace {

constexpr Fixed wheel_brake_push = in_one_step(full_braking_m_per_s2) / wheel_count;
constexpr Fixed handbrake_strength = 1.25_fx;
constexpr Fixed ruined_brake_loss = 0.2_fx;
constexpr Fixed ruined_axle_drag = 0.125_fx;

}  // namespace

PerWheel brake_wheels(const CarStep& step) {
  const VehicleState& vehicle = step.car.vehicle;
  const CarSetup& setup = step.entry.setup;
  const Damage& damage = step.car.damage;
  const Fixed pedal = vehicle.brake * setup.brake_power.between(0.25_fx, 1.75_fx);
  const auto axle = [&](Fixed balance, Panel brakes) {
    return pedal * balance * (1_fx - ruined_brake_loss * damage.of(brakes));
  };
  const Fixed front = axle(setup.brake_balance.between(0_fx, 2_fx), Panel::front_brakes);
  const Fixed rear = axle(setup.brake_balance.between(2_fx, 0_fx), Panel::rear_brakes) +
                     vehicle.handbrake * handbrake_strength;
  PerWheel braking;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Fixed drag = ruined_axle_drag * wheel_damage(damage, Panel::axle_front_left, wheel);
    braking[wheel] = wheel_brake_push * ((is_front_wheel(wheel) ? front : rear) + drag);
  }
  return braking;
}

}  // namespace hairpin
