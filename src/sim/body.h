#pragma once

#include <tuple>

#include "core/math/orientation.h"

namespace hairpin::sim {

/// The pose and velocity of a car's rigid body, in world space.
struct Body {
  Vec3 position;  ///< The centre of the car's bounding box.
  Orientation orientation;
  Vec3 velocity;  ///< In m/s.
  Vec3 spin;      ///< In rad/s, by the right-hand rule, so y is positive in a left turn.

  /// Returns the velocity of the point that is `arm` from the centre.
  [[nodiscard]] constexpr Vec3 velocity_at(Vec3 arm) const { return velocity + cross(spin, arm); }

  static auto fields(auto& self) {
    return std::tie(self.position, self.orientation, self.velocity, self.spin);
  }
};

}  // namespace hairpin::sim
