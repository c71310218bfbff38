#include "sim/vehicle/differential.h"

#include <algorithm>

namespace hairpin {
namespace {

constexpr Fixed power_split_range = 0.1_fx;
constexpr Fixed ruined_differential_shift = 0.5_fx;
/// The push that goes to an axle's slower wheel for each m/s that it lags, so that an unloaded
/// inside wheel does not spin the power away.
constexpr Fixed limited_slip = 0.005_fx;

}  // namespace

Fixed front_drive_share(const CarStep& step) {
  const CarSpec& spec = step.entry.spec;
  if (!spec.four_wheel_drive()) return spec.front_drive_share;
  const Fixed chosen = step.entry.setup.power_split.between(-power_split_range, power_split_range);
  const Fixed forced = ruined_differential_shift * step.car.damage.of(Panel::differential);
  return std::min(spec.front_drive_share + chosen + forced, 1_fx);
}

Fixed driven_tread_m_per_s(const VehicleState& vehicle, Fixed front_share) {
  const auto& wheels = vehicle.wheels;
  return lerp(wheels[2].speed_m_per_s + wheels[3].speed_m_per_s,
              wheels[0].speed_m_per_s + wheels[1].speed_m_per_s, front_share) /
         2;
}

PerWheel split_drive(const VehicleState& vehicle, Fixed front_share, Fixed push) {
  const Fixed front = push * front_share;
  // The handbrake frees the rear axle from the engine, which could otherwise overpower it.
  const Fixed rear = (push - front) * (1_fx - vehicle.handbrake);
  PerWheel drive;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Fixed lag_m_per_s =
        vehicle.wheels[wheel ^ 1].speed_m_per_s - vehicle.wheels[wheel].speed_m_per_s;
    drive[wheel] = (is_front_wheel(wheel) ? front : rear) / 2 + lag_m_per_s * limited_slip;
  }
  return drive;
}

}  // namespace hairpin
