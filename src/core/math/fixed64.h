#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <compare>
#include <cstdint>

#include "core/math/fixed.h"

namespace hairpin {

/// A 64-bit fixed-point number with 22 fraction bits, for the working values of an inner loop.
///
/// A product is rounded down, which takes a third of the instructions that `Fixed` needs to round
/// to the nearest. The six extra bits keep that bias well below a `Fixed`'s resolution. A product
/// or a dividend must be within ±524,288, and assertions catch one that is not.
class Fixed64 {
 public:
  static constexpr int fraction_bits = 22;
  static constexpr int extra_bits = fraction_bits - Fixed::fraction_bits;

  constexpr Fixed64() = default;
  /// This is implicit, because widening loses nothing.
  constexpr Fixed64(Fixed value) : raw_(value.raw() << extra_bits) {}

  [[nodiscard]] static constexpr Fixed64 from_raw(std::int64_t raw) {
    Fixed64 result;
    result.raw_ = raw;
    return result;
  }

  [[nodiscard]] constexpr std::int64_t raw() const { return raw_; }
  [[nodiscard]] constexpr Fixed rounded() const {
    return Fixed::from_raw(round_shift(raw_, extra_bits));
  }

  friend constexpr auto operator<=>(Fixed64, Fixed64) = default;
  friend constexpr Fixed64 operator-(Fixed64 a) { return from_raw(-a.raw_); }
  friend constexpr Fixed64 operator+(Fixed64 a, Fixed64 b) { return from_raw(a.raw_ + b.raw_); }
  friend constexpr Fixed64 operator-(Fixed64 a, Fixed64 b) { return from_raw(a.raw_ - b.raw_); }
  friend constexpr Fixed64 operator*(Fixed64 a, Fixed64 b) {
    return from_raw(product(a.raw_, b.raw_) >> fraction_bits);
  }
  friend constexpr Fixed64 operator/(Fixed64 a, Fixed64 b) {
    return from_raw(product(a.raw_, std::int64_t{1} << fraction_bits) / b.raw_);
  }
  friend constexpr Fixed64 operator*(Fixed64 a, int b) { return from_raw(a.raw_ * b); }
  friend constexpr Fixed64 operator/(Fixed64 a, int b) { return from_raw(a.raw_ / b); }
  friend Fixed64 operator*(Fixed64, double) = delete;
  friend Fixed64 operator/(Fixed64, double) = delete;

  constexpr Fixed64& operator+=(Fixed64 other) { return *this = *this + other; }
  constexpr Fixed64& operator-=(Fixed64 other) { return *this = *this - other; }

 private:
  static constexpr std::int64_t product(std::int64_t a, std::int64_t b) {
    [[maybe_unused]] std::int64_t checked = 0;
    assert(!__builtin_mul_overflow(a, b, &checked) && "Fixed64 overflow");
    return a * b;
  }

  std::int64_t raw_ = 0;
};

// These select between plain integers, so that compilers make no branch of them.
[[nodiscard]] constexpr Fixed64 min(Fixed64 a, Fixed64 b) {
  return Fixed64::from_raw(a.raw() < b.raw() ? a.raw() : b.raw());
}
[[nodiscard]] constexpr Fixed64 max(Fixed64 a, Fixed64 b) {
  return Fixed64::from_raw(a.raw() > b.raw() ? a.raw() : b.raw());
}
[[nodiscard]] constexpr Fixed64 abs(Fixed64 a) { return max(a, -a); }
[[nodiscard]] constexpr Fixed64 limit(Fixed64 value, Fixed64 bound) {
  return min(max(value, -bound), bound);
}
[[nodiscard]] constexpr Fixed64 lerp(Fixed64 from, Fixed64 to, Fixed64 fraction) {
  return from + (to - from) * fraction;
}

/// Entry i is the square root of i / 256, in 2^31sts.
inline constexpr auto square_root_table = [] {
  std::array<std::uint32_t, 257> table{};
  std::uint64_t root = std::uint64_t{1} << 31;
  for (std::uint64_t i = table.size() - 1; i >= table.size() / 4; --i) {
    while (root * root > i << 54) root = (root + (i << 54) / root) / 2;
    table[i] = static_cast<std::uint32_t>(root);
  }
  return table;
}();

/// Returns the length of (x, y, z) to five digits, by interpolating in a table. It is never less
/// than a `Fixed`'s resolution, so it is safe to divide by. The length must fit in a `Fixed`.
[[nodiscard, gnu::always_inline]] constexpr Fixed64 hypot(Fixed64 x, Fixed64 y, Fixed64 z = {}) {
  const auto squared = [](Fixed64 part) {
    const std::int64_t raw = part.raw() >> Fixed64::extra_bits;
    return static_cast<std::uint64_t>(raw * raw);
  };
  const std::uint64_t sum = (squared(x) + squared(y) + squared(z)) | 1;
  // Normalise to between a quarter and one. The shift is even, so the root shifts by whole bits.
  const int spare_bits = std::countl_zero(sum) & ~1;
  const std::uint64_t place = sum << spare_bits >> 40;
  const std::uint64_t below = square_root_table[place >> 16];
  const std::uint64_t above = square_root_table[(place >> 16) + 1];
  const std::uint64_t root = below + ((above - below) * (place & 0xffff) >> 16);
  return Fixed64::from_raw(
      static_cast<std::int64_t>(root << (Fixed64::extra_bits + 1) >> (spare_bits / 2)));
}

}  // namespace hairpin
