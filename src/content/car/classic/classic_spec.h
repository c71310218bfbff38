#pragma once

#include <tuple>

#include "content/car/car_setup.h"
#include "content/car/vehicle_limits.h"
#include "content/handling.h"

namespace hairpin::content {

struct CarSpec;

inline constexpr int classic_steps_per_second = time_step_of(Handling::classic).per_second();

/// Converts a rate per second to an amount per step of the classic model.
template <class Quantity>
[[nodiscard]] constexpr Quantity in_classic_step(Quantity per_second) {
  return time_step_of(Handling::classic).in_one_step(per_second);
}

/// The classic model's gravity is three times the Earth's, which keeps jumps short.
inline constexpr Fixed classic_gravity_m_per_s2 = 30_fx;
/// The speedometer reads this many times the true speed, as the original game's does.
inline constexpr Fixed classic_speedometer_scale = 1.2_fx;
/// Returns what the brakes would give at full pedal, if the tyres had the grip.
[[nodiscard]] constexpr Fixed classic_brakes_m_per_s2(Slider power) {
  return power.interpolate(5_fx, 35_fx);
}
/// This sets the cornering stiffness: below its limit, a tyre removes one part in this many of its
/// lateral slip in each step. It decides how soon the car turns in, equally on every surface.
inline constexpr Fixed classic_lateral_compliance = 17_fx;
inline constexpr SteeringLock classic_steering_lock{60_deg, 18_deg, 52.5_fx};
inline constexpr KeySteering classic_key_steering{0.06_fx, 0.16_fx};

/// The part of a `CarSpec` that only the classic handling model uses.
struct ClassicSpec {
  static constexpr int top_gear = 6;
  // Revs are fractions of the limiter's, which lets the engine run a little past its mark.
  static constexpr Fixed idle_revs = 0.14_fx;
  static constexpr Fixed max_revs = 1.08_fx;

  Fixed torque;   ///< The engine's torque, in the original game's units.
  Fixed limiter;  ///< The engine's speed at the limiter, in the original game's units.

  /// Returns the speed at which `gear`, from 1 to `top_gear`, reaches the limiter.
  [[nodiscard]] Fixed geared_m_per_s(Gearing gearing, int gear) const;
  /// Returns the torque at full throttle, before friction losses.
  [[nodiscard]] Fixed gross_torque(Gearing gearing) const;
  /// Returns the friction losses at `revs`. They alone shape the torque curve.
  [[nodiscard]] Fixed friction_torque(Fixed revs) const;
  /// Returns the acceleration that `net_torque` gives `car` through `gear`.
  [[nodiscard]] Fixed thrust_m_per_s2(const CarSpec& car, Gearing gearing, int gear,
                                      Fixed net_torque) const;

  // Every alternative of `HandlingSpec` has these. `CarSpec` describes them.
  [[nodiscard]] VehicleLimits limits(const CarSpec& car, const CarSetup& setup,
                                     Fixed wetness) const;
  [[nodiscard]] Fixed acceleration_m_per_s2(const CarSpec& car) const;
  [[nodiscard]] Fixed indicated_top_speed_m_per_s() const;
  /// The model has no real engine speed, so every car shows the same.
  [[nodiscard]] static constexpr Fixed limiter_rpm() { return 6500_fx; }
  void boost_engine();

  static auto fields(auto& self) { return std::tie(self.torque, self.limiter); }
};

/// Returns the limits that all classic cars have in common. The wheelbase, the engine and the
/// brakes are left out.
[[nodiscard]] VehicleLimits classic_limits(Tyre tyre, Fixed wetness);

}  // namespace hairpin::content
