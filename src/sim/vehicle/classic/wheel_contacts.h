#pragma once

#include <array>

#include "content/stage/ground.h"
#include "sim/vehicle/classic/classic_step.h"

namespace hairpin::sim {

/// The axles are this fraction of the way from the car's centre to each end.
inline constexpr Fixed wheelbase_fraction = 0.62_fx;

/// A wheel that is at most this high above the ground touches it.
inline constexpr Fixed touching_range_m = 0.2_fx;
/// A wheel that is at most this high above the ground still grips.
inline constexpr Fixed grip_range_m = 0.8_fx;

/// The ground under each of a car's wheels. `height_m` is always the height of the car's centre.
struct WheelContacts {
  std::array<Vec3, wheel_count> arms;  ///< From the car's centre to the bottom of each wheel.
  PerWheel ground_m;                   ///< The height of the ground under each wheel.
  bool any_ground = false;

  /// Returns how far the bottom of `wheel` is above the ground.
  [[nodiscard]] Fixed clearance_m(int wheel, Fixed height_m) const {
    return height_m + arms[wheel].y - ground_m[wheel];
  }
  [[nodiscard]] Fixed min_clearance_m(Fixed height_m) const;
  [[nodiscard]] Fixed mean_clearance_m(Fixed height_m) const;
  /// Returns the upward normal of the plane through the four contacts.
  [[nodiscard]] Vec3 ground_normal() const;
  /// Sets `arms` for a body with these axes.
  void set_arms(const content::CarSpec& spec, const Axes& axes);
};

/// Casts a ray down from each wheel, and records the surface and the triangle that it hits. `moved`
/// is the body's last displacement. It raises the rays' origins, so that they find ground that the
/// body has just passed through.
[[nodiscard]] WheelContacts find_wheel_contacts(const content::Ground& ground,
                                                const content::CarSpec& spec, const Body& body,
                                                Vec3 moved, ClassicState& vehicle);

/// Sets each wheel's contact flags and suspension travel, with the car's centre at `height_m`.
void update_wheel_travel(const WheelContacts& contacts, Fixed height_m, ClassicState& vehicle);

}  // namespace hairpin::sim
