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
  /// The tangent of the slip angle that grips best. It is 0 if the model's tyres have no such
  /// angle.
  Fixed peak_slip;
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

/// How the steering keys ramp the steering. The rates are fractions of full lock in 40 ms.
struct KeySteering {
  Fixed turn_rate, centring_rate;
  bool eases = true;  ///< The ramp slows towards full lock.

  /// Returns the fraction of full lock after 40 ms more. `key` is 1 for left, -1 for right and 0
  /// for neither. `rate` scales both rates.
  [[nodiscard]] constexpr Fixed after_step(Fixed steering, int key, Fixed rate) const {
    if (sign(steering) != key) steering = approach(steering, 0_fx, centring_rate * rate);
    // With easing, a tap trims the line and a held key starts a slide.
    return limit(steering + turn_rate * rate * (eases ? square(1_fx - abs(steering)) : 1_fx) * key,
                 1_fx);
  }
};

/// The simulation's steering aid turns the front wheels a fraction of the way to their direction of
/// travel, so the driver's input asks for slip and not for an angle.
struct SteeringAid {
  static constexpr Fixed following = 0.7_fx;
  /// Full input adds this multiple of the slip angle that grips best.
  static constexpr Fixed slip = 0.85_fx;

  /// The aid fades out at walking pace, where the direction of travel means little.
  [[nodiscard]] static constexpr Fixed weight_at(Fixed m_per_s) {
    return ramp(3_fx, 9_fx, m_per_s);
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
  Fixed traction = 0.7_fx;       ///< The fraction of the braking grip with which it can accelerate.
  /// From 0, if the front wheels drive as much as the rear, to 1 if power swings the tail.
  Fixed rear_drive_bias;
  Fixed air_drag_per_m, downforce_per_m;  ///< Each gives an acceleration from the speed's square.
  bool feels_hills = false;  ///< Slopes pull at it, and crests and cambers change its grip.
  bool has_steering_aid = false;
  SteeringLock lock;
  KeySteering key_steering;

  [[nodiscard]] const SurfaceLimits& on(Surface surface) const {
    return surfaces[index_of(surface)];
  }
  /// Returns the steering input that gives the front wheels an angle. `travel_rad` is their
  /// direction of travel, from the nose.
  [[nodiscard]] Fixed steering_for(Fixed wheels_rad, Fixed travel_rad, const SurfaceLimits& surface,
                                   Fixed m_per_s) const {
    const Fixed aid = has_steering_aid ? SteeringAid::weight_at(m_per_s) : 0_fx;
    return limit((wheels_rad - travel_rad * SteeringAid::following * aid) /
                     lerp(lock.at(m_per_s).radians(), surface.peak_slip * SteeringAid::slip, aid),
                 1_fx);
  }
};

}  // namespace hairpin::content
