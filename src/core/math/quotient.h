#pragma once

#include <cstdint>
#include <type_traits>

namespace hairpin {

/// Returns exactly `numerator / denominator`. Intel's processors before 2019 divide three times as
/// fast if the denominator and the result fit in 32 bits, which C++ cannot express.
[[nodiscard]] constexpr std::int64_t quotient(std::int64_t numerator, std::int64_t denominator) {
#ifdef __x86_64__
  // A constant denominator is left to the compiler, which multiplies instead.
  if (!std::is_constant_evaluated() && __builtin_constant_p(denominator) == 0) {
    const auto narrow = static_cast<std::int32_t>(denominator);
    const std::int64_t magnitude = numerator ^ (numerator >> 63);
    if (narrow == denominator && magnitude >> 31 < denominator) [[likely]] {
      auto low = static_cast<std::int32_t>(numerator);
      auto high = static_cast<std::int32_t>(numerator >> 32);
      asm volatile("idivl %2" : "+a"(low), "+d"(high) : "r"(narrow) : "cc");
      return low;
    }
  }
#endif
  return numerator / denominator;
}

}  // namespace hairpin
