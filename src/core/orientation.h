#pragma once

#include "core/vector.h"

namespace hairpin {

/// A body's own axes in the world. In its own space x is to the right, y up and -z ahead.
struct Axes {
  Vec3 right, up, forward;

  [[nodiscard]] constexpr Vec3 to_world(Vec3 own) const {
    return right * own.x + up * own.y - forward * own.z;
  }
  [[nodiscard]] constexpr Vec3 to_own(Vec3 world) const {
    return {dot(world, right), dot(world, up), -dot(world, forward)};
  }
};

/// A unit quaternion in 2^30ths. In 16.16 a long run of small turns would drift and jitter.
struct Orientation {
  std::int32_t w = 1 << fine_bits;
  std::int32_t x = 0, y = 0, z = 0;

  /// Level, with the nose along `heading`.
  [[nodiscard]] static Orientation facing(Angle heading);

  [[nodiscard]] Axes axes() const;
  /// Turned about the world axis along `radians`, by its length (right-hand rule).
  [[nodiscard]] Orientation turned(Vec3 radians) const;
  /// Turned `share` of the shortest way that would bring its up axis to the unit vector `up`.
  [[nodiscard]] Orientation tilted_towards(Vec3 up, Fixed share) const;

  friend constexpr bool operator==(Orientation, Orientation) = default;
  static auto fields(auto& self) { return std::tie(self.w, self.x, self.y, self.z); }
};

}  // namespace hairpin
