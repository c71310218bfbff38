#pragma once

#include "content/ground.h"
#include "sim/body.h"
#include "sim/vehicle/wheels.h"

namespace hairpin {

/// The axles are this share of the way from the middle to each end.
inline constexpr Fixed wheelbase_share = 0.62_fx;

/// A wheel no higher than this above the ground still grips.
inline constexpr Fixed grip_reach_m = 0.8_fx;

/// The ground under a car's wheels.
struct Footing {
  std::array<Vec3, wheel_count> arms;  ///< From the car's middle to the foot of each wheel.
  PerWheel ground_m;                   ///< The height of the ground there.
  bool any_ground = false;

  /// How far the foot of `wheel` is above the ground, with the car's middle at `height_m`.
  [[nodiscard]] Fixed clearance_m(int wheel, Fixed height_m) const {
    return height_m + arms[wheel].y - ground_m[wheel];
  }
  [[nodiscard]] Fixed least_clearance_m(Fixed height_m) const;
  [[nodiscard]] Fixed mean_clearance_m(Fixed height_m) const;
  /// The upward normal of the slope under the wheels.
  [[nodiscard]] Vec3 slope() const;
  /// Moves the feet to a body with these axes.
  void stand(const CarSpec& spec, const Axes& axes);
};

/// Finds the ground under each wheel of `body`, on its own deck, and notes its surface and
/// triangle. `moved` is how the body has just moved, so that nothing it has passed through is
/// missed.
[[nodiscard]] Footing find_footing(const Ground& ground, const CarSpec& spec, const Body& body,
                                   Vec3 moved, VehicleState& vehicle);

/// Sets each wheel's contact and travel, with the car's middle at `height_m`.
void rest_wheels(const Footing& footing, Fixed height_m, VehicleState& vehicle);

}  // namespace hairpin
