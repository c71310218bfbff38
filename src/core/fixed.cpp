#include "core/fixed.h"

#include <algorithm>
#include <array>
#include <bit>

namespace hairpin {
namespace {

constexpr int root_index_bits = 10;
constexpr int root_fraction_bits = 8;

/// Entry i is just above the root of i + 1, so Newton's method always starts from above.
constexpr auto root_table = [] {
  std::array<std::uint16_t, 1 << root_index_bits> table{};
  std::uint32_t root = 0;
  for (std::uint32_t i = 0; i < table.size(); ++i) {
    while (root * root <= (i + 1) << (2 * root_fraction_bits)) ++root;
    table[i] = static_cast<std::uint16_t>(root);
  }
  return table;
}();

}  // namespace

std::uint32_t integer_sqrt(std::uint64_t value) {
  if (value == 0) return 0;
  // Normalise by an even shift, so that the root is shifted by a whole number of bits.
  const int spare_bits = std::countl_zero(value) & ~1;
  const std::uint64_t scaled = value << spare_bits;
  constexpr int dropped_bits = 64 - root_index_bits;
  std::uint64_t root = std::uint64_t{root_table[scaled >> dropped_bits]}
                       << (dropped_bits / 2 - root_fraction_bits);
  // The table is good to 9 bits and each round doubles that, so two leave it at most one too high.
  root = (root + scaled / root) / 2;
  root = (root + scaled / root) / 2;
  root = std::min<std::uint64_t>(root >> (spare_bits / 2), 0xffff'ffff);
  return static_cast<std::uint32_t>(root * root > value ? root - 1 : root);
}

}  // namespace hairpin
