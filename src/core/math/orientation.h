#pragma once

#include "core/math/vector.h"

namespace hairpin {

/// A body's local axes in world space. In local space x is to the right, y is up and -z is ahead.
struct Axes {
  Vec3 right, up, forward;

  [[nodiscard]] constexpr Vec3 to_world(Vec3 local) const {
    return right * local.x + up * local.y - forward * local.z;
  }
  [[nodiscard]] constexpr Vec3 to_local(Vec3 world) const {
    return {dot(world, right), dot(world, up), -dot(world, forward)};
  }
};

/// A unit quaternion in 2^30ths. In 16.16, many small rotations would drift and jitter.
struct Orientation {
  std::int32_t w = 1 << fine_bits;
  std::int32_t x = 0, y = 0, z = 0;

  /// Returns a level orientation with the nose along `heading`.
  [[nodiscard]] static Orientation facing(Angle heading);

  [[nodiscard]] Axes axes() const;
  /// Applies a world-space rotation vector, whose length is the angle (right-hand rule).
  [[nodiscard]] Orientation turned(Vec3 radians) const;
  /// Applies `fraction` of the shortest rotation that brings the up axis to the unit vector `up`.
  [[nodiscard]] Orientation tilted_towards(Vec3 up, Fixed fraction) const;

  friend constexpr bool operator==(Orientation, Orientation) = default;
  static auto fields(auto& self) { return std::tie(self.w, self.x, self.y, self.z); }
};

}  // namespace hairpin
