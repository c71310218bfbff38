#include "core/math/vector.h"

#include <bit>
#include <cstdlib>

namespace hairpin {

Vec3 unit_along(std::int64_t x, std::int64_t y, std::int64_t z) {
  const auto all_bits = static_cast<std::uint64_t>(std::abs(x) | std::abs(y) | std::abs(z));
  if (all_bits == 0) return {};
  // Scale the largest component to 30 bits, so that short vectors keep their precision and the
  // squares of long ones do not overflow.
  const int excess_bits = static_cast<int>(std::bit_width(all_bits)) - fine_bits;
  for (std::int64_t* part : {&x, &y, &z}) {
    *part = excess_bits > 0 ? round_shift(*part, excess_bits) : *part << -excess_bits;
  }
  const std::int64_t size = integer_sqrt(x * x + y * y + z * z);
  const auto fraction = [size](std::int64_t part) {
    if (part == 0) return 0_fx;
    return Fixed::from_raw(round_shift(quotient(part * 2 * Fixed::raw_one, size), 1));
  };
  return {fraction(x), fraction(y), fraction(z)};
}

Vec3 triangle_normal(Vec3 a, Vec3 b, Vec3 c) {
  const Vec3 u = b - a;
  const Vec3 v = c - a;
  return unit_along(wide_cross({u.z, u.y}, {v.z, v.y}), wide_cross(flat(u), flat(v)),
                    wide_cross({u.y, u.x}, {v.y, v.x}));
}

Fixed nearest_fraction(Vec2 a, Vec2 b, Vec2 point) {
  const std::int64_t whole = wide_dot(b - a, b - a) >> Fixed::fraction_bits;
  const std::int64_t along = wide_dot(point - a, b - a);
  if (whole == 0 || along <= 0) return 0_fx;
  return along >= whole * Fixed::raw_one ? 1_fx : Fixed::from_raw(quotient(along, whole));
}

}  // namespace hairpin
