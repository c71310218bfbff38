#pragma once

#include "core/math/vector.h"

namespace hairpin::procgen {

/// An affine transform in fixed point: the images of the three axes and of the origin.
struct PartFrame {
  Vec3 x{1_fx, 0_fx, 0_fx}, y{0_fx, 1_fx, 0_fx}, z{0_fx, 0_fx, 1_fx};
  Vec3 origin;

  [[nodiscard]] static PartFrame scaled(Vec3 by) {
    return {{by.x, 0_fx, 0_fx}, {0_fx, by.y, 0_fx}, {0_fx, 0_fx, by.z}};
  }
  // Each of these rotations is anticlockwise, seen from the positive end of its axis.
  [[nodiscard]] static PartFrame about_x(Angle angle) {
    return {.y{0_fx, cos(angle), sin(angle)}, .z{0_fx, -sin(angle), cos(angle)}};
  }
  [[nodiscard]] static PartFrame about_y(Angle angle) {
    return {.x{cos(angle), 0_fx, -sin(angle)}, .z{sin(angle), 0_fx, cos(angle)}};
  }
  [[nodiscard]] static PartFrame about_z(Angle angle) {
    return {.x{cos(angle), sin(angle), 0_fx}, .y{-sin(angle), cos(angle), 0_fx}};
  }

  [[nodiscard]] Vec3 direction(Vec3 local) const { return x * local.x + y * local.y + z * local.z; }
  [[nodiscard]] Vec3 point(Vec3 local) const { return origin + direction(local); }

  /// Returns the transform that applies `inner` first.
  [[nodiscard]] PartFrame operator*(const PartFrame& inner) const {
    return {direction(inner.x), direction(inner.y), direction(inner.z), point(inner.origin)};
  }
};

}  // namespace hairpin::procgen
