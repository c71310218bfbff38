#include "sim/vehicle/classic/transmission.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "sim/vehicle/classic/engine.h"

namespace hairpin::sim {
namespace {

static_assert(content::ClassicSpec::top_gear <= max_forward_gears);

constexpr int reverse_gear = -1;
constexpr Fixed reversing_m_per_s = 2.5_fx;
constexpr Fixed upshift_revs = 0.98_fx;
/// Hysteresis: this is lower than `upshift_revs`, so that the gearbox does not hunt between two
/// gears.
constexpr Fixed downshift_revs = 0.92_fx;
constexpr Fixed upshift_wheelspin_m_per_s = 3.1_fx;
constexpr int shift_settling_steps = 10;
constexpr int wrecked_shift_steps = 10;
constexpr int chosen_gear_steps = 3 * content::classic_steps_per_second;

bool skips_a_gear(CarState& car) {
  constexpr Fixed harmless_damage = 0.7_fx;
  const Fixed excess = car.damage.of(content::CarPart::gearbox) - harmless_damage;
  return excess > 0_fx && car.random.chance(excess);
}

void select_gear(const ClassicStep& step, int gear) {
  ClassicState& vehicle = step.vehicle;
  if (gear == vehicle.gear) return;
  const bool up = gear > vehicle.gear;
  if (up && gear > 1 && gear < content::ClassicSpec::top_gear && skips_a_gear(step.car)) ++gear;
  const Fixed damage = felt_damage(step.car.damage, content::CarPart::gearbox);
  const int neutral_steps = 1 + (damage * (wrecked_shift_steps - 1)).round();
  vehicle.gear = gear;
  vehicle.gearbox = {.neutral_steps = neutral_steps,
                     .settling_steps = neutral_steps + shift_settling_steps,
                     .last_shift = static_cast<std::int8_t>(up ? 1 : -1)};
  step.report(content::Event::Kind::shift).index = gear;
}

int automatic_forward_gear(const ClassicStep& step, Fixed forward_m_per_s, Fixed tread_m_per_s) {
  const ClassicState& vehicle = step.vehicle;
  const int gear = vehicle.gear;
  const auto geared_m_per_s = [&](int which) {
    return step.tuning.geared_m_per_s(step.entry.setup.gearing, which) * rev_limit(step.car.damage);
  };
  const auto may_shift = [&](int direction) {
    return vehicle.gearbox.settling_steps == 0 || vehicle.gearbox.last_shift == direction;
  };
  if (gear < content::ClassicSpec::top_gear &&
      tread_m_per_s > geared_m_per_s(gear) * upshift_revs) {
    const Fixed wheelspin_m_per_s =
        (vehicle.wheels[0].spin_m_per_s + vehicle.wheels[1].spin_m_per_s) / 2;
    const bool spinning = vehicle.throttle > 0_fx && wheelspin_m_per_s > upshift_wheelspin_m_per_s;
    // At the launch the wheels are at speed before any wheelspin has been measured.
    const bool under_way = forward_m_per_s > tread_m_per_s / 4;
    return under_way && !spinning && may_shift(1) ? gear + 1 : gear;
  }
  const Fixed faster_m_per_s = std::max(forward_m_per_s, tread_m_per_s);
  int lowest = gear;
  while (lowest > 1 && faster_m_per_s < geared_m_per_s(lowest - 1) * downshift_revs) --lowest;
  return may_shift(-1) ? lowest : gear;
}

int automatic_gear(const ClassicStep& step, Controls controls, Fixed forward_m_per_s,
                   Fixed tread_m_per_s) {
  const CarState& car = step.car;
  if (step.vehicle.gear == reverse_gear) {
    return controls.throttle > controls.brake || !is_driven(car) ? 1 : reverse_gear;
  }
  if (controls.brake > 0 && controls.throttle == 0 && forward_m_per_s < reversing_m_per_s &&
      !controls.pulls_handbrake() && is_driven(car) &&
      length(car.body.velocity) < reversing_m_per_s) {
    return reverse_gear;
  }
  if (controls.shift != 0)
    return std::clamp(step.vehicle.gear + (controls.shift > 0 ? 1 : -1), 1,
                      content::ClassicSpec::top_gear);
  const ClassicState::Gearbox& gearbox = step.vehicle.gearbox;
  if (gearbox.neutral_steps > 0 || gearbox.held_steps > 0 || !any_wheel_grips(step.vehicle)) {
    return step.vehicle.gear;
  }
  return automatic_forward_gear(step, forward_m_per_s, tread_m_per_s);
}

int manual_gear(int gear, int shift, Fixed forward_m_per_s) {
  const int lowest = forward_m_per_s < reversing_m_per_s ? reverse_gear : std::min(gear, 0);
  return std::clamp(gear + shift, lowest, content::ClassicSpec::top_gear);
}

constexpr Fixed power_split_range = 0.1_fx;
constexpr Fixed wrecked_differential_shift = 0.25_fx;
/// The limited-slip differential sends this `delta_v` to an axle's slower wheel for each m/s that
/// it lags, so that an unloaded inside wheel does not spin the power away.
constexpr Fixed limited_slip = 0.005_fx;

}  // namespace

void change_gear(const ClassicStep& step, Controls controls, Fixed forward_m_per_s,
                 Fixed tread_m_per_s) {
  ClassicState& vehicle = step.vehicle;
  if (vehicle.gearbox.neutral_steps > 0) --vehicle.gearbox.neutral_steps;
  if (vehicle.gearbox.settling_steps > 0) --vehicle.gearbox.settling_steps;
  select_gear(step, step.entry.setup.automatic
                        ? automatic_gear(step, controls, forward_m_per_s, tread_m_per_s)
                        : manual_gear(vehicle.gear, controls.shift, forward_m_per_s));
  vehicle.gearbox.held_steps =
      controls.shift != 0 ? chosen_gear_steps : std::max(vehicle.gearbox.held_steps - 1, 0);
}

Controls pedals_for_gear(const ClassicStep& step, Controls controls, Fixed forward_m_per_s) {
  const bool in_reverse = step.vehicle.gear == reverse_gear;
  if (step.entry.setup.automatic && in_reverse && forward_m_per_s <= 0_fx) {
    std::swap(controls.throttle, controls.brake);
    std::swap(controls.throttle_is_key, controls.brake_is_key);
  }
  return controls;
}

Fixed front_torque_split(const ClassicStep& step) {
  const content::CarSpec& spec = step.entry.spec;
  if (!spec.four_wheel_drive()) return spec.front_drive_fraction;
  const Fixed chosen =
      step.entry.setup.power_split.interpolate(-power_split_range, power_split_range);
  const Fixed forced =
      wrecked_differential_shift * step.car.damage.of(content::CarPart::differential);
  return std::min(spec.front_drive_fraction + chosen + forced, 1_fx);
}

Fixed driven_tread_m_per_s(const ClassicState& vehicle, Fixed front_fraction) {
  const auto& wheels = vehicle.wheels;
  return lerp(wheels[2].speed_m_per_s + wheels[3].speed_m_per_s,
              wheels[0].speed_m_per_s + wheels[1].speed_m_per_s, front_fraction) /
         2;
}

PerWheel split_drive(const ClassicState& vehicle, Fixed front_fraction, Fixed delta_v) {
  const Fixed front = delta_v * front_fraction;
  // The handbrake uncouples the rear axle from the engine, which could otherwise overpower it.
  const Fixed rear = (delta_v - front) * (1_fx - vehicle.handbrake);
  PerWheel drive;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Fixed lag_m_per_s =
        vehicle.wheels[wheel ^ 1].speed_m_per_s - vehicle.wheels[wheel].speed_m_per_s;
    drive[wheel] = (is_front_wheel(wheel) ? front : rear) / 2 + lag_m_per_s * limited_slip;
  }
  return drive;
}

}  // namespace hairpin::sim
