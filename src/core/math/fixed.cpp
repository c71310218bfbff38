#include "core/math/fixed.h"

#include <algorithm>
#include <array>
#include <bit>

namespace hairpin {
namespace {

constexpr int root_index_bits = 10;

/// Entry i is 1 / sqrt(x) in 2^15ths, rounded down for every x from i / 1024 to (i + 1) / 1024.
constexpr auto inverse_roots = [] {
  std::array<std::uint16_t, 1 << root_index_bits> table{};
  std::uint64_t inverse = 1 << 15;
  for (std::uint64_t i = table.size() - 1; i >= table.size() / 4; --i) {
    while ((inverse + 1) * (inverse + 1) * (i + 1) <= std::uint64_t{1} << (30 + root_index_bits))
      ++inverse;
    table[i] = static_cast<std::uint16_t>(inverse);
  }
  return table;
}();

}  // namespace

// Newton's method on the inverse square root needs no division. On many processors one division
// would take longer than this whole function.
std::uint32_t integer_sqrt(std::uint64_t value) {
  if (value == 0) return 0;
  // Normalise to x, from a quarter to one. The shift is even, so the root shifts by whole bits.
  const int spare_bits = std::countl_zero(value) & ~1;
  const std::uint64_t x_64 = value << spare_bits;
  // Each name ends in its number of fraction bits. The table is accurate to 9 bits, and each
  // iteration doubles that.
  const std::uint64_t x_32 = x_64 >> 32;
  const std::uint64_t guess_15 = inverse_roots[x_64 >> (64 - root_index_bits)];
  const std::uint64_t inverse_30 =
      (((std::uint64_t{3} << 62) - x_32 * guess_15 * guess_15) >> 32) * guess_15 >> 16;
  const std::uint64_t rough_32 = x_32 * inverse_30 >> 30;
  const auto miss_46 = static_cast<std::int64_t>(x_64 - rough_32 * rough_32) >> 18;
  const std::uint64_t root_32 = rough_32 + (miss_46 * static_cast<std::int64_t>(inverse_30) >> 45);

  // The estimate is now within one of the answer.
  const std::uint64_t root = std::min<std::uint64_t>(root_32 >> (spare_bits / 2), 0xffff'ffff);
  const auto rest = static_cast<std::int64_t>(value - root * root);
  return static_cast<std::uint32_t>(root - (rest < 0) +
                                    (rest > static_cast<std::int64_t>(2 * root)));
}

}  // namespace hairpin
