#include "core/math/angle.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace hairpin {
namespace {

constexpr int table_bits = 10;
constexpr int table_steps = 1 << table_bits;
constexpr std::int64_t fine_one = std::int64_t{1} << fine_bits;
constexpr std::int64_t fine_half_pi = 1'686'629'713;
constexpr std::int64_t quarter_turn = (90_deg).raw();
static_assert(quarter_turn == fine_one);

/// One spare entry lets the last one be interpolated like the rest.
using QuarterTable = std::array<std::int32_t, table_steps + 2>;

constexpr std::int64_t fine_product(std::int64_t a, std::int64_t b) {
  return round_shift(a * b, fine_bits);
}

/// A quarter turn of sine. Its Taylor series is summed in integers, so every compiler builds the
/// same table.
constexpr QuarterTable sine_table = [] {
  QuarterTable table{};
  for (int i = 0; i < table_steps; ++i) {
    const std::int64_t x = fine_half_pi * i / table_steps;
    std::int64_t sum = 0;
    for (std::int64_t term = x, power = 1; term != 0; power += 2) {
      sum += term;
      term = -fine_product(fine_product(term, x), x) / ((power + 1) * (power + 2));
    }
    table[i] = static_cast<std::int32_t>(sum);
  }
  table[table_steps] = table[table_steps + 1] = fine_one;
  return table;
}();

/// The raw angle of each slope from 0 to 1. It uses Euler's series, in which each term is at most
/// half of the last.
constexpr QuarterTable arctangent_table = [] {
  QuarterTable table{};
  for (int i = 0; i < table_steps; ++i) {
    const std::int64_t x = fine_one * i / table_steps;
    const std::int64_t first = x * fine_one / (fine_one + fine_product(x, x));
    const std::int64_t shrink = fine_product(x, first);
    std::int64_t radians = 0;
    for (std::int64_t term = first, n = 1; term != 0; ++n) {
      radians += term;
      term = fine_product(term, shrink) * 2 * n / (2 * n + 1);
    }
    table[i] = static_cast<std::int32_t>(radians * quarter_turn / fine_half_pi);
  }
  table[table_steps] = table[table_steps + 1] = quarter_turn / 2;
  return table;
}();

/// Interpolates linearly. `position` runs from 0 to `fine_one` over the table.
std::int64_t interpolate_table(const QuarterTable& table, std::int64_t position) {
  constexpr int between_bits = fine_bits - table_bits;
  const std::int64_t index = position >> between_bits;
  const std::int64_t between = position - (index << between_bits);
  return table[index] + round_shift((table[index + 1] - table[index]) * between, between_bits);
}

}  // namespace

std::int64_t fine_sin(Angle angle) {
  const std::int64_t size = std::abs(angle.raw());
  const std::int64_t sine =
      interpolate_table(sine_table, size > quarter_turn ? 2 * quarter_turn - size : size);
  return angle.raw() < 0 ? -sine : sine;
}

Angle atan2(Fixed y, Fixed x) {
  const std::int64_t rise = std::abs(y.raw());
  const std::int64_t run = std::abs(x.raw());
  if (rise == 0 && run == 0) return {};
  const std::int64_t from_axis = interpolate_table(
      arctangent_table, quotient(std::min(rise, run) * fine_one, std::max(rise, run)));
  std::int64_t size = rise <= run ? from_axis : quarter_turn - from_axis;
  if (x < 0_fx) size = 2 * quarter_turn - size;
  return Angle::from_raw(y < 0_fx ? -size : size);
}

}  // namespace hairpin
