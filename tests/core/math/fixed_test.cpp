#include "core/math/fixed.h"

#include <cmath>
#include <cstdint>
#include <limits>

#include "support/testing.h"

namespace hairpin {
namespace {

constexpr double last_bit = 1.0 / Fixed::raw_one;

RC_GTEST_PROP(Fixed, ProductsAreRoundedToTheNearest, ()) {
  const Fixed a = any_fixed(-181_fx, 181_fx);
  const Fixed b = any_fixed(-181_fx, 181_fx);
  RC_ASSERT(std::abs(to_double(a * b) - to_double(a) * to_double(b)) <= last_bit / 2);
}

RC_GTEST_PROP(Fixed, QuotientsAreWithinTheLastBit, ()) {
  const Fixed a = any_fixed(-300_fx, 300_fx);
  const Fixed b = any_fixed(0.01_fx, 300_fx);
  RC_ASSERT(std::abs(to_double(a / b) - to_double(a) / to_double(b)) <= last_bit);
}

RC_GTEST_PROP(Fixed, TheQuickDivisionIsExactOnBothSidesOf32Bits, ()) {
  const auto any_bits = [](int most) {
    const auto full = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::int64_t>());
    return full >> (64 - most + any_fixed(0_fx, Fixed(most - 1)).floor());
  };
  const std::int64_t numerator = any_bits(63);
  const std::int64_t wide = any_bits(40) | 1;
  RC_ASSERT(quotient(numerator, wide) == numerator / wide);
  const std::int64_t narrow = any_bits(32) | 1;
  for (const std::int64_t limit : {narrow << 31, -narrow << 31}) {
    for (const std::int64_t near : {limit - 1, limit, limit + 1})
      RC_ASSERT(quotient(near, narrow) == near / narrow);
  }
}

RC_GTEST_PROP(Fixed, LeftMirrorsRightExactly, ()) {
  const Fixed a = any_fixed(-181_fx, 181_fx);
  const Fixed b = any_fixed(0.01_fx, 181_fx);
  RC_ASSERT(-a * b == -(a * b));
  RC_ASSERT(-a / b == -(a / b));
  RC_ASSERT(-a / 25 == -(a / 25));
  RC_ASSERT((-a).round() == -a.round());
}

RC_GTEST_PROP(Fixed, SurvivesATripThroughFloatingPoint, ()) {
  const Fixed a = any_fixed(-Fixed::largest(), Fixed::largest());
  RC_ASSERT(to_fixed(to_double(a)) == a);
}

TEST(Fixed, HalvesRoundAwayFromZero) {
  EXPECT_EQ((2.5_fx).round(), 3);
  EXPECT_EQ((-2.5_fx).round(), -3);
  EXPECT_EQ((-2.5_fx).floor(), -3);
  EXPECT_EQ((-2.5_fx).ceil(), -2);
}

TEST(Fixed, WildFloatsFromFilesAreTamed) {
  EXPECT_EQ(to_fixed(1e30), Fixed::largest());
  EXPECT_EQ(to_fixed(-std::numeric_limits<double>::infinity()), -Fixed::largest());
  EXPECT_EQ(to_fixed(std::numeric_limits<double>::quiet_NaN()), 0_fx);
}

RC_GTEST_PROP(SquareRoot, IsExactOnBothSidesOfEverySquare, ()) {
  const int dropped_bits = *rc::gen::inRange(0, 32);
  const auto any = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>());
  const std::uint64_t root = std::max(any >> dropped_bits, 1U);
  RC_ASSERT(integer_sqrt(root * root) == root);
  RC_ASSERT(integer_sqrt(root * root - 1) == root - 1);
  RC_ASSERT(integer_sqrt(root * root + 2 * root) == root);
}

TEST(SquareRoot, IsExactOnBothSidesOfEveryPowerOfTwo) {
  for (int bits = 2; bits < 64; ++bits) {
    for (const int offset : {-2, -1, 0, 1}) {
      const std::uint64_t value = (std::uint64_t{1} << bits) + offset;
      const std::uint64_t root = integer_sqrt(value);
      EXPECT_LE(root * root, value);
      EXPECT_LE(value - root * root, 2 * root) << value;
    }
  }
}

TEST(SquareRoot, CoversTheWholeRange) {
  EXPECT_EQ(integer_sqrt(0), 0U);
  EXPECT_EQ(integer_sqrt(std::numeric_limits<std::uint64_t>::max()), 0xffff'ffffU);
  EXPECT_EQ(sqrt(6.25_fx), 2.5_fx);
}

}  // namespace
}  // namespace hairpin
