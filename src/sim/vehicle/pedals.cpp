#include "sim/vehicle/pedals.h"

#include <algorithm>

namespace hairpin {
namespace {

/// The steps that a key takes to press its pedal fully, and to let it go.
struct KeyTravel {
  int rise_steps, fall_steps;
};

constexpr KeyTravel throttle_key{20, 10};
constexpr KeyTravel brake_key{20, 1};
constexpr KeyTravel handbrake_key{10, 1};
constexpr Fixed analogue_brake_easing = 0.14_fx;

/// A quarter of a sine: a tap does something at once, and the last of the travel is gentle.
Fixed key_pedal(Fixed& progress, bool held, KeyTravel travel) {
  progress = held ? std::min(progress + 1_fx / travel.rise_steps, 1_fx)
                  : std::max(progress - 1_fx / travel.fall_steps, 0_fx);
  return progress == 0_fx ? 0_fx : sin(90_deg * progress);
}

Fixed pedal_share(int level) { return Fixed(std::min(level, Controls::full)) / Controls::full; }

}  // namespace

void press_pedals(VehicleState& vehicle, Controls controls) {
  KeyRamps& ramps = vehicle.ramps;
  vehicle.throttle = controls.throttle_is_key
                         ? key_pedal(ramps.throttle, controls.throttle > 0, throttle_key)
                         : pedal_share(controls.throttle);
  if (controls.brake_is_key) {
    vehicle.brake = key_pedal(ramps.brake, controls.brake > 0, brake_key);
  } else {
    const Fixed asked = pedal_share(controls.brake);
    vehicle.brake = std::min(asked, lerp(vehicle.brake, asked, analogue_brake_easing));
  }
  vehicle.handbrake = key_pedal(ramps.handbrake, controls.handbrake, handbrake_key);
}

}  // namespace hairpin
