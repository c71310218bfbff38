#pragma once

#include <array>

#include "content/stage/surface.h"
#include "core/math/angle.h"
#include "core/math/fixed.h"

namespace hairpin::content {

/// The accelerations that a car's tyres can sustain on one surface, and its drag.
struct SurfaceLimits {
  Fixed cornering_m_per_s2;
  Fixed braking_m_per_s2;
  Fixed drag_per_s;  ///< Rolling resistance slows the car by this fraction of its speed.
};

/// Speed-sensitive steering: the lock shrinks linearly from `at_rest` to `at_speed`.
struct SteeringLock {
  Angle at_rest, at_speed;
  Fixed speed_m_per_s;  ///< From this speed on, the lock is `at_speed`.

  /// Returns the front wheels' angle at full lock.
  [[nodiscard]] constexpr Angle at(Fixed m_per_s) const {
    return at_rest - (at_rest - at_speed) * ramp(0_fx, speed_m_per_s, m_per_s);
  }
};

/// How the steering keys ramp the steering. The rates are fractions of full lock per step.
struct KeySteering {
  Fixed turn_rate, centring_rate;
  Fixed
      lock_fraction;  ///< Keys need this fraction of the lock that a wheel needs for the same bend.

  /// Returns the fraction of full lock after one more step. `key` is 1 for left, -1 for right and 0
  /// for neither. `rate` scales both rates.
  [[nodiscard]] constexpr Fixed after_step(Fixed steering, int key, Fixed rate) const {
    if (sign(steering) != key) steering = approach(steering, 0_fx, centring_rate * rate);
    // The ramp slows towards full lock, so a tap trims the line and a held key starts a slide.
    return steering + turn_rate * rate * square(1_fx - abs(steering)) * key;
  }
};

/// What a car can do with a given set-up in given weather. Computer drivers and the timing of pace
/// notes plan from this alone, so they work with any handling model.
struct VehicleLimits {
  std::array<SurfaceLimits, count_of<Surface>> surfaces;
  Fixed gravity_m_per_s2;
  Fixed max_speed_m_per_s;    ///< A planned speed this high means flat out.
  Fixed max_jump_m_per_s;     ///< Any faster, and a jump overshoots its landing slope.
  Fixed max_landing_m_per_s;  ///< Meeting the ground any faster damages the car.
  Fixed wheel_droop_m;        ///< The road can fall away by this much before the tyres lose it.
  Fixed wheelbase_m;  ///< The distance between the points where front and rear tyre forces act.
  Fixed top_speed_m_per_s;
  Fixed power_w_per_kg;   ///< What reaches the road, averaged over the revs that a gear uses.
  Fixed brakes_m_per_s2;  ///< What the full pedal would give, if the tyres had the grip.
  Fixed cornering_compliance_s;  ///< The tyres' sideways slip, in m/s, for each m/s² of cornering.
  SteeringLock lock;
  KeySteering key_steering;

  [[nodiscard]] const SurfaceLimits& on(Surface surface) const {
    return surfaces[index_of(surface)];
  }
  [[nodiscard]] Fixed slip_m_per_s(Fixed cornering_m_per_s2) const {
    return cornering_m_per_s2 * cornering_compliance_s;
  }
};

}  // namespace hairpin::content
