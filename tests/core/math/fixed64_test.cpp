#include "core/math/fixed64.h"

#include <cmath>

#include "core/math/random.h"
#include "core/math/vector64.h"
#include "support/testing.h"

namespace hairpin {
namespace {

double real_of(Fixed64 value) {
  return std::ldexp(static_cast<double>(value.raw()), -Fixed64::fraction_bits);
}

TEST(Fixed64, AProductRoundsToWithinOneStepOfAFixedOne) {
  Random random{1};
  for (int trial = 0; trial < 1000; ++trial) {
    const Fixed a = random.between(-180_fx, 180_fx), b = random.between(-180_fx, 180_fx);
    EXPECT_EQ(Fixed64(a).rounded(), a);
    EXPECT_LE(abs((Fixed64(a) * b).rounded() - a * b), Fixed::from_raw(1));
  }
}

TEST(Fixed64, AProductMayExceedTheRangeOfAFixed) {
  EXPECT_EQ((Fixed64(700_fx) * -700_fx / 100_fx).rounded(), -4900_fx);
}

TEST(Fixed64, ALengthHasFiveDigitsAtEveryScale) {
  Random random{2};
  for (const Fixed size : {0.01_fx, 1_fx, 100_fx, 16000_fx}) {
    for (int trial = 0; trial < 500; ++trial) {
      const Vector64 a{random.between(-size, size), random.between(-size, size),
                       random.between(-size, size)};
      const double exact = std::hypot(real_of(a.x), real_of(a.y), real_of(a.z));
      EXPECT_NEAR(real_of(length(a)), exact, exact * 1e-5 + 1e-6);
    }
  }
}

TEST(Fixed64, TheLengthOfNothingIsSafeToDivideBy) { EXPECT_EQ(unit(Vector64{}).rounded(), Vec3{}); }

}  // namespace
}  // namespace hairpin
