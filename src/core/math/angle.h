#pragma once

#include <compare>
#include <cstdint>

#include "core/math/fixed.h"

namespace hairpin {

inline constexpr Fixed pi = 3.14159265_fx;

/// A binary angle, in 2^32nds of a turn. It wraps, so a difference is always the shortest rotation.
class Angle {
 public:
  constexpr Angle() = default;

  [[nodiscard]] static constexpr Angle from_raw(std::int64_t raw) {
    Angle result;
    result.raw_ = static_cast<std::int32_t>(raw);
    return result;
  }
  [[nodiscard]] static constexpr Angle from_turns(Fixed turns) {
    return from_raw(turns.raw() * Fixed::raw_one);
  }
  [[nodiscard]] static constexpr Angle from_degrees(Fixed degrees) {
    return from_raw(degrees.raw() * Fixed::raw_one / 360);
  }
  [[nodiscard]] static constexpr Angle from_radians(Fixed radians) {
    return from_raw(round_shift(radians.raw() * raw_per_radian, Fixed::fraction_bits));
  }

  [[nodiscard]] constexpr std::int64_t raw() const { return raw_; }
  /// Returns a value from -180 to 180.
  [[nodiscard]] constexpr Fixed degrees() const {
    return Fixed::from_raw(round_shift(raw() * 360, Fixed::fraction_bits));
  }
  /// Returns a value from -pi to pi.
  [[nodiscard]] constexpr Fixed radians() const { return Fixed::ratio(raw(), raw_per_radian); }

  friend constexpr auto operator<=>(Angle, Angle) = default;
  friend constexpr Angle operator-(Angle a) { return from_raw(-a.raw()); }
  friend constexpr Angle operator+(Angle a, Angle b) { return from_raw(a.raw() + b.raw()); }
  friend constexpr Angle operator-(Angle a, Angle b) { return from_raw(a.raw() - b.raw()); }
  friend constexpr Angle operator*(Angle a, Fixed b) {
    return from_raw(round_shift(a.raw() * b.raw(), Fixed::fraction_bits));
  }
  friend constexpr Angle operator/(Angle a, int b) { return from_raw(a.raw() / b); }
  constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
  constexpr Angle& operator-=(Angle other) { return *this = *this - other; }

 private:
  static constexpr std::int64_t raw_per_radian = 683'565'276;

  std::int32_t raw_ = 0;
};

consteval Angle operator""_deg(unsigned long long degrees) {
  return Angle::from_degrees(operator""_fx(degrees));
}
consteval Angle operator""_deg(long double degrees) {
  return Angle::from_degrees(operator""_fx(degrees));
}

[[nodiscard]] constexpr Angle abs(Angle a) { return a < 0_deg ? -a : a; }

/// The number of fraction bits in values that need more precision than `Fixed` has.
inline constexpr int fine_bits = 30;

/// These return the sine and cosine in 2^30ths, from a lookup table.
[[nodiscard]] std::int64_t fine_sin(Angle angle);
[[nodiscard]] inline std::int64_t fine_cos(Angle angle) { return fine_sin(angle + 90_deg); }

[[nodiscard]] inline Fixed sin(Angle angle) {
  return Fixed::from_raw(round_shift(fine_sin(angle), fine_bits - Fixed::fraction_bits));
}
[[nodiscard]] inline Fixed cos(Angle angle) { return sin(angle + 90_deg); }

/// Returns the angle of the point (x, y) from the x axis, or 0 for the origin.
[[nodiscard]] Angle atan2(Fixed y, Fixed x);

}  // namespace hairpin
