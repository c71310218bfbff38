#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/car_setup.h"
#include "core/vector.h"

namespace hairpin {

inline constexpr Fixed gravity_m_per_s2 = 30_fx;
inline constexpr int top_gear = 6;
/// The limiter lets the engine run this far past its mark.
inline constexpr Fixed highest_revs = 1.08_fx;
inline constexpr Fixed idle_revs = 0.14_fx;
/// The dial reads this much more than the true speed, as the original's does.
inline constexpr Fixed speedometer_flattery = 1.2_fx;

/// How one class of car drives. Its origin is the middle of its box, whose floor is the ground.
struct CarSpec {
  Vec3 half_size_m;  ///< Across, up and along.
  Fixed mass_kg;
  Fixed front_drive_share;
  Fixed torque;   ///< In the original's own units.
  Fixed limiter;  ///< Likewise.
  bool turbo = false;

  [[nodiscard]] bool four_wheel_drive() const {
    return front_drive_share > 0.25_fx && front_drive_share < 0.75_fx;
  }
  /// The speed at which `gear`, from 1 to `top_gear`, reaches the limiter.
  [[nodiscard]] Fixed geared_m_per_s(Gearing gearing, int gear) const;
  /// What the engine gives at full throttle before its losses.
  [[nodiscard]] Fixed gross_torque(Gearing gearing) const;
  /// What the engine loses at `revs`, where 1 is the limiter. This is the whole torque curve.
  [[nodiscard]] Fixed lost_torque(Fixed revs) const;
  /// The push of `net_torque` through `gear`, as an acceleration of the car.
  [[nodiscard]] Fixed thrust_m_per_s2(Gearing gearing, int gear, Fixed net_torque) const;

  /// In third gear at full throttle, to compare cars by.
  [[nodiscard]] Fixed pull_m_per_s2() const {
    return thrust_m_per_s2(Gearing::standard, 3,
                           gross_torque(Gearing::standard) - lost_torque(0.8_fx));
  }

  static auto fields(auto& self) {
    return std::tie(self.half_size_m, self.mass_kg, self.front_drive_share, self.torque,
                    self.limiter, self.turbo);
  }
};

/// The class `name` of assets/classes.toml.
[[nodiscard]] CarSpec car_class(std::string_view name);
[[nodiscard]] std::vector<std::string> car_class_names();

}  // namespace hairpin
