#include "core/math/orientation.h"

namespace hairpin {
namespace {

struct WideQuaternion {
  std::int64_t w, x, y, z;
};

WideQuaternion widened(Orientation q) { return {q.w, q.x, q.y, q.z}; }

Orientation normalised(WideQuaternion q) {
  const std::int64_t size = integer_sqrt(q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z);
  const auto scaled = [size](std::int64_t part) {
    return static_cast<std::int32_t>(quotient(part << fine_bits, size));
  };
  return {scaled(q.w), scaled(q.x), scaled(q.y), scaled(q.z)};
}

/// Rotates `start` by twice `half_angle` about the unit vector `axis`.
Orientation turned_about(Orientation start, Vec3 axis, Angle half_angle) {
  const std::int64_t sine = fine_sin(half_angle);
  const auto part = [sine](Fixed a) { return round_shift(a.raw() * sine, Fixed::fraction_bits); };
  const WideQuaternion a{fine_cos(half_angle), part(axis.x), part(axis.y), part(axis.z)};
  const WideQuaternion b = widened(start);
  return normalised({round_shift(a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z, fine_bits),
                     round_shift(a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, fine_bits),
                     round_shift(a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x, fine_bits),
                     round_shift(a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, fine_bits)});
}

}  // namespace

Orientation Orientation::facing(Angle heading) { return turned_about({}, world_up, heading / 2); }

Axes Orientation::axes() const {
  const WideQuaternion q = widened(*this);
  const auto twice = [](std::int64_t product) {
    return Fixed::from_raw(round_shift(product, 2 * fine_bits - Fixed::fraction_bits - 1));
  };
  return {.right = {1_fx - twice(q.y * q.y + q.z * q.z), twice(q.x * q.y + q.w * q.z),
                    twice(q.x * q.z - q.w * q.y)},
          .up = {twice(q.x * q.y - q.w * q.z), 1_fx - twice(q.x * q.x + q.z * q.z),
                 twice(q.y * q.z + q.w * q.x)},
          .forward = -Vec3{twice(q.x * q.z + q.w * q.y), twice(q.y * q.z - q.w * q.x),
                           1_fx - twice(q.x * q.x + q.y * q.y)}};
}

Orientation Orientation::turned(Vec3 radians) const {
  if (radians == Vec3{}) return *this;
  return turned_about(*this, unit(radians), Angle::from_radians(length(radians)) / 2);
}

Orientation Orientation::tilted_towards(Vec3 up, Fixed fraction) const {
  const Vec3 local_up = axes().up;
  const Vec3 axis = cross(local_up, up);
  if (axis == Vec3{}) return *this;
  return turned_about(*this, unit(axis), atan2(length(axis), dot(local_up, up)) * fraction / 2);
}

}  // namespace hairpin
