#pragma once

#include <tuple>

#include "core/orientation.h"

namespace hairpin {

/// A car's squared radius of gyration in yaw. It is far more than a real one's, which is why
/// slides build and fade slowly enough to steer.
inline constexpr Fixed yaw_gyration_m2 = 5.85_fx;

/// Where a car's box is and how it moves, all in the world's space.
struct Body {
  Vec3 position;  ///< The middle of the box.
  Orientation orientation;
  Vec3 velocity;  ///< m/s.
  Vec3 spin;      ///< rad/s, by the right-hand rule: y is positive in a left turn.

  /// The velocity of the point that is `arm` from the middle.
  [[nodiscard]] constexpr Vec3 velocity_at(Vec3 arm) const { return velocity + cross(spin, arm); }

  static auto fields(auto& self) {
    return std::tie(self.position, self.orientation, self.velocity, self.spin);
  }
};

}  // namespace hairpin
