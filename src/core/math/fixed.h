#pragma once

#include <cassert>
#include <compare>
#include <cstdint>
#include <limits>

#include "core/math/quotient.h"

namespace hairpin {

/// Returns `value` / 2^bits. Halves round away from zero, so left and right behave symmetrically.
[[nodiscard]] constexpr std::int64_t round_shift(std::int64_t value, int bits) {
  return (value + (value >> 63) + (std::int64_t{1} << (bits - 1))) >> bits;
}

/// A 16.16 fixed-point number, which holds every fraction in the simulation's state.
///
/// Its range is ±32768, so squaring anything above 181 overflows. Assertions catch that.
/// Every operation is symmetric about zero: negating an operand negates the result exactly.
class Fixed {
 public:
  static constexpr int fraction_bits = 16;
  static constexpr std::int32_t raw_one = 1 << fraction_bits;

  constexpr Fixed() = default;
  constexpr explicit Fixed(int whole) : raw_(narrow(std::int64_t{whole} * raw_one)) {}
  explicit Fixed(double) = delete;  // Floats are converted only by `to_fixed`.

  [[nodiscard]] static constexpr Fixed from_raw(std::int64_t raw) {
    Fixed result;
    result.raw_ = narrow(raw);
    return result;
  }
  [[nodiscard]] static constexpr Fixed ratio(std::int64_t numerator, std::int64_t denominator) {
    return from_raw(quotient(numerator * raw_one, denominator));
  }
  [[nodiscard]] static constexpr Fixed largest() {
    return from_raw(std::numeric_limits<std::int32_t>::max());
  }

  /// Returns the value in 65536ths, widened so that products of two cannot overflow.
  [[nodiscard]] constexpr std::int64_t raw() const { return raw_; }
  [[nodiscard]] constexpr int floor() const { return raw_ >> fraction_bits; }
  [[nodiscard]] constexpr int ceil() const { return static_cast<int>(-(-raw() >> fraction_bits)); }
  [[nodiscard]] constexpr int round() const {
    return static_cast<int>(round_shift(raw_, fraction_bits));
  }

  friend constexpr auto operator<=>(Fixed, Fixed) = default;
  friend constexpr Fixed operator-(Fixed a) { return from_raw(-a.raw()); }
  friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw() + b.raw()); }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw() - b.raw()); }
  friend constexpr Fixed operator*(Fixed a, Fixed b) {
    return from_raw(round_shift(a.raw() * b.raw(), fraction_bits));
  }
  friend constexpr Fixed operator/(Fixed a, Fixed b) { return ratio(a.raw(), b.raw()); }
  friend constexpr Fixed operator*(Fixed a, int b) { return from_raw(a.raw() * b); }
  friend constexpr Fixed operator*(int a, Fixed b) { return b * a; }
  friend constexpr Fixed operator/(Fixed a, int b) { return from_raw(a.raw_ / b); }
  friend Fixed operator*(Fixed, double) = delete;
  friend Fixed operator*(double, Fixed) = delete;
  friend Fixed operator/(Fixed, double) = delete;

  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
  constexpr Fixed& operator*=(Fixed other) { return *this = *this * other; }
  constexpr Fixed& operator/=(Fixed other) { return *this = *this / other; }

 private:
  static constexpr std::int32_t narrow(std::int64_t raw) {
    assert(raw == static_cast<std::int32_t>(raw) && "Fixed overflow");
    return static_cast<std::int32_t>(raw);
  }

  std::int32_t raw_ = 0;
};

consteval Fixed operator""_fx(unsigned long long whole) { return Fixed(static_cast<int>(whole)); }
consteval Fixed operator""_fx(long double value) {
  return Fixed::from_raw(round_shift(static_cast<std::int64_t>(value * Fixed::raw_one * 2), 1));
}

[[nodiscard]] constexpr Fixed abs(Fixed a) { return a < 0_fx ? -a : a; }
[[nodiscard]] constexpr int sign(Fixed a) { return (a > 0_fx) - (a < 0_fx); }
[[nodiscard]] constexpr Fixed square(Fixed a) { return a * a; }
[[nodiscard]] constexpr Fixed lerp(Fixed from, Fixed to, Fixed fraction) {
  return from + (to - from) * fraction;
}

/// Returns a * b / c with a 64-bit intermediate, so the product cannot overflow.
[[nodiscard]] constexpr Fixed mul_div(Fixed a, Fixed b, Fixed c) {
  return Fixed::from_raw(quotient(a.raw() * b.raw(), c.raw()));
}

/// Clamps `value` to ±`bound`.
[[nodiscard]] constexpr Fixed limit(Fixed value, Fixed bound) {
  if (value > bound) return bound;
  return value < -bound ? -bound : value;
}

/// Moves `value` towards `goal` by at most `rate`, without overshooting.
[[nodiscard]] constexpr Fixed approach(Fixed value, Fixed goal, Fixed rate) {
  return value + limit(goal - value, rate);
}

/// A linear step: returns 0 at `from` and 1 at `to`, and is clamped beyond them.
[[nodiscard]] constexpr Fixed ramp(Fixed from, Fixed to, Fixed value) {
  if (value <= from) return 0_fx;
  return value >= to ? 1_fx : (value - from) / (to - from);
}

/// Like `ramp`, but eased at both ends.
[[nodiscard]] constexpr Fixed smoothstep(Fixed from, Fixed to, Fixed value) {
  const Fixed fraction = ramp(from, to, value);
  return fraction * fraction * (3_fx - 2 * fraction);
}

/// Returns the largest integer whose square is at most `value`.
[[nodiscard]] std::uint32_t integer_sqrt(std::uint64_t value);

[[nodiscard]] inline Fixed sqrt(Fixed value) {
  assert(value >= 0_fx);
  return Fixed::from_raw(integer_sqrt(static_cast<std::uint64_t>(value.raw() * Fixed::raw_one)));
}

}  // namespace hairpin
