#pragma once

#include <algorithm>
#include <array>
#include <variant>

#include "content/car/classic/classic_surface.h"
#include "sim/car_step.h"
#include "sim/vehicle/classic/classic_state.h"

namespace hairpin::sim {

// The parts of the classic model pass each other no forces. They pass `delta_v`, the speed in m/s
// that a force gives the whole car in one step, which keeps every value well within Fixed's range.

/// The squared radii of gyration in pitch, yaw and roll. Yaw is far higher than a real car's, so
/// slides build and fade slowly enough to steer.
inline constexpr Vec3 classic_gyration_m2{1.9_fx, 5.85_fx, 0.75_fx};

/// The fraction of the car's speed that one wheel takes in one step, for each unit of drag.
inline constexpr Fixed wheel_slowing_per_drag =
    content::in_classic_step(content::ClassicGrip::slowing_per_drag) / wheel_count;

/// A `CarStep` with direct access to the classic model's parameters and state.
struct ClassicStep : CarStep {
  explicit ClassicStep(const CarStep& step)
      : CarStep(step),
        tuning(std::get<content::ClassicSpec>(entry.spec.handling)),
        vehicle(std::get<ClassicState>(car.vehicle)) {}

  /// Returns the speed that gravity adds in one step.
  [[nodiscard]] Fixed fall_delta_v() const {
    return content::in_classic_step(race.cheats.gravity(content::classic_gravity_m_per_s2));
  }

  const content::ClassicSpec& tuning;
  ClassicState& vehicle;
};

using PerWheel = std::array<Fixed, wheel_count>;

/// A car's velocity in the ground plane, or a change in it, in local space where -z is ahead.
struct PlanarMotion {
  Vec2 velocity;
  Fixed yaw_rad_per_s;  ///< Left is positive.

  [[nodiscard]] constexpr Fixed forward_m_per_s() const { return -velocity.z; }

  /// Applies an impulse of `delta_v` at `arm` from the car's centre.
  constexpr void apply_impulse(Vec2 arm, Vec2 delta_v) {
    constexpr Fixed yaw_per_moment = 1_fx / classic_gyration_m2.y;
    velocity += delta_v;
    yaw_rad_per_s += cross(arm, delta_v) * yaw_per_moment;
  }
};

/// Returns how much a part's damage changes the driving, from 0 to 1. Slight damage does not.
[[nodiscard]] inline Fixed felt_damage(const content::Damage& damage, content::CarPart part) {
  return ramp(0.1_fx, 1_fx, damage.of(part));
}

/// Returns the damage to a part that each wheel has. `front_left` names the first of the four.
[[nodiscard]] inline Fixed wheel_damage(const content::Damage& damage, content::CarPart front_left,
                                        int wheel) {
  return damage.parts[index_of(front_left) + wheel];
}

[[nodiscard]] inline bool any_wheel_grips(const ClassicState& vehicle) {
  return std::ranges::any_of(vehicle.wheels, &ClassicWheel::gripping);
}

}  // namespace hairpin::sim
