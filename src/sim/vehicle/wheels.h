#pragma once

#include <algorithm>
#include <array>

#include "content/car_spec.h"
#include "content/damage.h"
#include "sim/body.h"
#include "sim/vehicle/vehicle_state.h"

// What the parts of a car share. They pass each other no forces: a "push" is the speed in m/s that
// a force gives the whole car in one step, which keeps every figure well within Fixed's range.

namespace hairpin {

using PerWheel = std::array<Fixed, wheel_count>;

/// How a car moves over the ground, or a change in that, in its own space: -z is ahead.
struct Motion {
  Vec2 velocity;
  Fixed yaw_rad_per_s;  ///< Left is positive.

  [[nodiscard]] constexpr Fixed forward_m_per_s() const { return -velocity.z; }

  /// Adds what `push` does when it acts at `arm` from the middle.
  constexpr void push_at(Vec2 arm, Vec2 push) {
    constexpr Fixed yaw_per_moment = 1_fx / yaw_gyration_m2;
    velocity += push;
    yaw_rad_per_s += cross(arm, push) * yaw_per_moment;
  }
};

[[nodiscard]] constexpr bool is_front_wheel(int wheel) { return wheel < 2; }
[[nodiscard]] constexpr bool is_left_wheel(int wheel) { return wheel % 2 == 0; }

/// The corner of the car's box at `wheel`, which is where its tyre pushes.
[[nodiscard]] constexpr Vec2 wheel_corner(const CarSpec& spec, int wheel) {
  return {is_left_wheel(wheel) ? -spec.half_size_m.x : spec.half_size_m.x,
          is_front_wheel(wheel) ? -spec.half_size_m.z : spec.half_size_m.z};
}

/// The damage at `wheel` to a part that each wheel has, given the front left one.
[[nodiscard]] inline Fixed wheel_damage(const Damage& damage, Panel front_left, int wheel) {
  return damage.panels[index_of(front_left) + wheel];
}

[[nodiscard]] inline bool any_wheel_grips(const VehicleState& vehicle) {
  return std::ranges::any_of(vehicle.wheels, &WheelState::gripping);
}

}  // namespace hairpin
