#pragma once

#include "core/math/fixed64.h"
#include "core/math/orientation.h"

namespace hairpin {

/// A `Vec3` of `Fixed64`s.
struct Vector64 {
  Fixed64 x, y, z;

  [[nodiscard]] constexpr Vec3 rounded() const { return {x.rounded(), y.rounded(), z.rounded()}; }

  friend constexpr Vector64 operator+(const Vector64& a, const Vector64& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
  }
  friend constexpr Vector64 operator-(const Vector64& a, const Vector64& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
  }
  friend constexpr Vector64 operator*(const Vector64& a, Fixed64 b) {
    return {a.x * b, a.y * b, a.z * b};
  }
  friend constexpr Vector64 operator/(const Vector64& a, int b) {
    return {a.x / b, a.y / b, a.z / b};
  }
  constexpr Vector64& operator+=(const Vector64& other) { return *this = *this + other; }
};

[[nodiscard]] constexpr Vector64 widened(Vec3 a) { return {a.x, a.y, a.z}; }

/// The sum is rounded once, not each product.
[[nodiscard]] constexpr Fixed64 dot(const Vector64& a, const Vector64& b) {
  return Fixed64::from_raw(
      (a.x.raw() * b.x.raw() + a.y.raw() * b.y.raw() + a.z.raw() * b.z.raw()) >>
      Fixed64::fraction_bits);
}
[[nodiscard]] constexpr Vector64 cross(const Vector64& a, const Vector64& b) {
  return {dot({a.y, -a.z, {}}, {b.z, b.y, {}}), dot({a.z, -a.x, {}}, {b.x, b.z, {}}),
          dot({a.x, -a.y, {}}, {b.y, b.x, {}})};
}
/// Returns `a`, `b` and `c`, weighted by the parts of `weights`.
[[nodiscard, gnu::always_inline]] constexpr Vector64 weighted_sum(const Vector64& a,
                                                                  const Vector64& b,
                                                                  const Vector64& c,
                                                                  const Vector64& weights) {
  return {dot({a.x, b.x, c.x}, weights), dot({a.y, b.y, c.y}, weights),
          dot({a.z, b.z, c.z}, weights)};
}

[[nodiscard]] constexpr Fixed64 length(const Vector64& a) { return hypot(a.x, a.y, a.z); }
/// It has five digits for lengths from a half to forty, and fewer beyond.
[[nodiscard]] constexpr Vector64 unit(const Vector64& a) { return a * (1_fx / length(a)); }

/// `Axes` for `Vector64`s.
struct Axes64 {
  explicit constexpr Axes64(const Axes& axes)
      : right(widened(axes.right)), up(widened(axes.up)), back(widened(-axes.forward)) {}

  [[nodiscard]] constexpr Vector64 to_world(const Vector64& local) const {
    return weighted_sum(right, up, back, local);
  }
  [[nodiscard]] constexpr Vector64 to_local(const Vector64& world) const {
    return {dot(world, right), dot(world, up), dot(world, back)};
  }

  Vector64 right, up, back;
};

}  // namespace hairpin
