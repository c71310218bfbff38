#include "sim/vehicle/classic/pedals.h"

#include <algorithm>

namespace hairpin::sim {
namespace {

/// The steps that a key takes to press its pedal fully, and to release it.
struct KeyTravel {
  int rise_steps, fall_steps;
};

constexpr KeyTravel throttle_key{20, 10};
constexpr KeyTravel brake_key{20, 1};
constexpr KeyTravel handbrake_key{10, 1};
constexpr Fixed analogue_brake_easing = 0.14_fx;

/// Ramps a pedal along a quarter sine, so a tap acts at once and the end of the travel is gentle.
Fixed key_pedal(Fixed& progress, bool held, KeyTravel travel) {
  progress = held ? std::min(progress + 1_fx / travel.rise_steps, 1_fx)
                  : std::max(progress - 1_fx / travel.fall_steps, 0_fx);
  return progress == 0_fx ? 0_fx : sin(90_deg * progress);
}

Fixed pedal_fraction(int level) { return Fixed(std::min(level, Controls::full)) / Controls::full; }

/// The standard brakes would give this at full pedal, if the tyres had the grip.
constexpr Fixed full_braking_m_per_s2 = 20_fx;
constexpr Fixed wheel_brake_delta_v = content::in_classic_step(full_braking_m_per_s2) / wheel_count;
constexpr Fixed handbrake_strength = 1.25_fx;
constexpr Fixed wrecked_brake_loss = 0.4_fx;
constexpr Fixed wrecked_axle_drag = 0.06_fx;

}  // namespace

void update_pedals(ClassicState& vehicle, Controls controls) {
  ClassicState::KeyRamps& ramps = vehicle.ramps;
  vehicle.throttle = controls.throttle_is_key
                         ? key_pedal(ramps.throttle, controls.throttle > 0, throttle_key)
                         : pedal_fraction(controls.throttle);
  if (controls.brake_is_key) {
    vehicle.brake = key_pedal(ramps.brake, controls.brake > 0, brake_key);
  } else {
    const Fixed target = pedal_fraction(controls.brake);
    vehicle.brake = std::min(target, lerp(vehicle.brake, target, analogue_brake_easing));
  }
  vehicle.handbrake = key_pedal(ramps.handbrake, controls.pulls_handbrake(), handbrake_key);
}

PerWheel brake_impulses(const ClassicStep& step) {
  const ClassicState& vehicle = step.vehicle;
  const content::CarSetup& setup = step.entry.setup;
  const content::Damage& damage = step.car.damage;
  const Fixed pedal =
      vehicle.brake * (content::classic_brakes_m_per_s2(setup.brake_power) / full_braking_m_per_s2);
  const auto axle = [&](Fixed balance, content::CarPart brakes) {
    return pedal * balance * (1_fx - wrecked_brake_loss * damage.of(brakes));
  };
  const Fixed front =
      axle(setup.brake_balance.interpolate(0_fx, 2_fx), content::CarPart::front_brakes);
  const Fixed rear =
      axle(setup.brake_balance.interpolate(2_fx, 0_fx), content::CarPart::rear_brakes) +
      vehicle.handbrake * handbrake_strength;
  PerWheel braking;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Fixed drag =
        wrecked_axle_drag * wheel_damage(damage, content::CarPart::axle_front_left, wheel);
    braking[wheel] = wheel_brake_delta_v * ((is_front_wheel(wheel) ? front : rear) + drag);
  }
  return braking;
}

}  // namespace hairpin::sim
