#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>

#include "core/math/angle.h"
#include "core/math/fixed.h"

// Space is in metres, right-handed, with y up. A heading of 0 faces -z and grows in a left turn.

namespace hairpin {

/// A point or direction in the horizontal plane.
struct Vec2 {
  Fixed x, z;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  static auto fields(auto& self) { return std::tie(self.x, self.z); }
};

struct Vec3 {
  Fixed x, y, z;

  friend constexpr bool operator==(Vec3, Vec3) = default;
  static auto fields(auto& self) { return std::tie(self.x, self.y, self.z); }
};

inline constexpr Vec3 world_up{0_fx, 1_fx, 0_fx};

[[nodiscard]] constexpr Vec2 flat(Vec3 a) { return {a.x, a.z}; }
[[nodiscard]] constexpr Vec3 at_height(Vec2 a, Fixed y) { return {a.x, y, a.z}; }

constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.z}; }
constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.z + b.z}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.z - b.z}; }
constexpr Vec2 operator*(Vec2 a, Fixed b) { return {a.x * b, a.z * b}; }
constexpr Vec2 operator*(Vec2 a, int b) { return {a.x * b, a.z * b}; }
constexpr Vec2 operator/(Vec2 a, Fixed b) { return {a.x / b, a.z / b}; }
constexpr Vec2 operator/(Vec2 a, int b) { return {a.x / b, a.z / b}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }

constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator*(Vec3 a, Fixed b) { return {a.x * b, a.y * b, a.z * b}; }
constexpr Vec3 operator*(Vec3 a, int b) { return {a.x * b, a.y * b, a.z * b}; }
constexpr Vec3 operator/(Vec3 a, Fixed b) { return {a.x / b, a.y / b, a.z / b}; }
constexpr Vec3 operator/(Vec3 a, int b) { return {a.x / b, a.y / b, a.z / b}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
constexpr Vec3& operator-=(Vec3& a, Vec3 b) { return a = a - b; }

/// The `wide_` products are in 32.32, for vectors whose product would overflow a `Fixed`.
[[nodiscard]] constexpr std::int64_t wide_dot(Vec2 a, Vec2 b) {
  return a.x.raw() * b.x.raw() + a.z.raw() * b.z.raw();
}
[[nodiscard]] constexpr std::int64_t wide_dot(Vec3 a, Vec3 b) {
  return wide_dot(flat(a), flat(b)) + a.y.raw() * b.y.raw();
}
/// Returns the y component of a × b, which is positive when b points to the left of a.
[[nodiscard]] constexpr std::int64_t wide_cross(Vec2 a, Vec2 b) {
  return a.z.raw() * b.x.raw() - a.x.raw() * b.z.raw();
}
[[nodiscard]] constexpr Fixed from_wide(std::int64_t wide) {
  return Fixed::from_raw(round_shift(wide, Fixed::fraction_bits));
}

[[nodiscard]] constexpr Fixed dot(Vec2 a, Vec2 b) { return from_wide(wide_dot(a, b)); }
[[nodiscard]] constexpr Fixed dot(Vec3 a, Vec3 b) { return from_wide(wide_dot(a, b)); }
[[nodiscard]] constexpr Fixed cross(Vec2 a, Vec2 b) { return from_wide(wide_cross(a, b)); }
[[nodiscard]] constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {cross(Vec2{a.z, a.y}, Vec2{b.z, b.y}), cross(flat(a), flat(b)),
          cross(Vec2{a.y, a.x}, Vec2{b.y, b.x})};
}

[[nodiscard]] inline Fixed length(Vec2 a) { return Fixed::from_raw(integer_sqrt(wide_dot(a, a))); }
[[nodiscard]] inline Fixed length(Vec3 a) { return Fixed::from_raw(integer_sqrt(wide_dot(a, a))); }
[[nodiscard]] inline Fixed distance(Vec2 a, Vec2 b) { return length(a - b); }
[[nodiscard]] inline Fixed distance(Vec3 a, Vec3 b) { return length(a - b); }

/// Normalises (x, y, z), which may be in any scale. A zero vector stays zero.
[[nodiscard]] Vec3 unit_along(std::int64_t x, std::int64_t y, std::int64_t z);
[[nodiscard]] inline Vec3 unit(Vec3 a) { return unit_along(a.x.raw(), a.y.raw(), a.z.raw()); }
[[nodiscard]] inline Vec2 unit(Vec2 a) { return flat(unit_along(a.x.raw(), 0, a.z.raw())); }

/// Returns the unit normal on the side from which a, b, c run anticlockwise. It works for a
/// triangle of any size.
[[nodiscard]] Vec3 triangle_normal(Vec3 a, Vec3 b, Vec3 c);

[[nodiscard]] constexpr Vec2 lerp(Vec2 from, Vec2 to, Fixed fraction) {
  return from + (to - from) * fraction;
}
[[nodiscard]] constexpr Vec3 lerp(Vec3 from, Vec3 to, Fixed fraction) {
  return from + (to - from) * fraction;
}

/// Projects `a` onto the plane whose unit normal is `normal`.
[[nodiscard]] constexpr Vec3 project_on_plane(Vec3 a, Vec3 normal) {
  return a - normal * dot(a, normal);
}

/// Returns `a` rotated a quarter turn to the right.
[[nodiscard]] constexpr Vec2 right_of(Vec2 a) { return {-a.z, a.x}; }
[[nodiscard]] inline Vec2 direction_of(Angle heading) { return {-sin(heading), -cos(heading)}; }
[[nodiscard]] inline Angle heading_of(Vec2 direction) { return atan2(-direction.x, -direction.z); }
[[nodiscard]] inline Vec2 turned_left(Vec2 a, Angle angle) {
  return a * cos(angle) - right_of(a) * sin(angle);
}

/// Returns the fraction, from 0 to 1, of the way from `a` to `b` that is nearest to `point`.
[[nodiscard]] Fixed nearest_fraction(Vec2 a, Vec2 b, Vec2 point);

/// An axis-aligned rectangle on the map, which includes its edges.
struct Rect {
  Vec2 low, high;

  [[nodiscard]] static constexpr Rect around(Vec2 centre, Fixed half_size) {
    return {centre - Vec2{half_size, half_size}, centre + Vec2{half_size, half_size}};
  }
  [[nodiscard]] constexpr Rect including(Vec2 point) const {
    return {{std::min(low.x, point.x), std::min(low.z, point.z)},
            {std::max(high.x, point.x), std::max(high.z, point.z)}};
  }
  [[nodiscard]] constexpr Rect grown(Fixed margin) const {
    return {low - Vec2{margin, margin}, high + Vec2{margin, margin}};
  }
  [[nodiscard]] constexpr bool overlaps(Rect other) const {
    return other.high.x >= low.x && other.low.x <= high.x && other.high.z >= low.z &&
           other.low.z <= high.z;
  }
  [[nodiscard]] constexpr bool contains(Vec2 point) const {
    // This needs one branch instead of four, which would be hard to predict.
    return ((point.x.raw() - low.x.raw()) | (high.x.raw() - point.x.raw()) |
            (point.z.raw() - low.z.raw()) | (high.z.raw() - point.z.raw())) >= 0;
  }
};

}  // namespace hairpin
