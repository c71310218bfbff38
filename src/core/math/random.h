#pragma once

#include <cstdint>
#include <iterator>
#include <tuple>

#include "core/hash.h"
#include "core/math/fixed.h"

namespace hairpin {

/// Seeded random numbers (SplitMix64) that are the same on every machine.
///
/// Draw once per statement, or inside braces: compilers differ on the order in which they evaluate
/// a call's arguments and an operator's operands.
struct Random {
  std::uint64_t state = 0;

  constexpr std::uint64_t next() { return mix_bits(state += 0x9e37'79b9'7f4a'7c15); }

  /// Returns an integer from 0 to `count` - 1.
  constexpr int below(int count) {
    assert(count > 0);
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
  }
  /// Both ends are included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  /// Returns a value from 0 to just under 1.
  constexpr Fixed fraction() { return Fixed::from_raw(below(Fixed::raw_one)); }
  constexpr Fixed between(Fixed low, Fixed high) { return lerp(low, high, fraction()); }
  constexpr bool chance(Fixed probability) { return fraction() < probability; }
  constexpr const auto& pick(const auto& choices) {
    return choices[below(static_cast<int>(std::size(choices)))];
  }

  friend constexpr bool operator==(Random, Random) = default;
  static auto fields(auto& self) { return std::tie(self.state); }
};

}  // namespace hairpin
