#include "input/condition_emulator.h"
#include "support/testing.h"

namespace hairpin::input {
namespace {

using std::chrono::milliseconds;

TEST(ConditionEmulator, AMissingSpringPullsToTheCentreEvenOnAReversedWheel) {
  const auto force_at = [](float position, bool lacks_spring, bool reversed) {
    return ConditionEmulator(lacks_spring, false)
        .fold({.spring = 0.5F, .reversed = reversed}, position, milliseconds(1))
        .force;
  };
  EXPECT_FLOAT_EQ(force_at(0.4F, true, false), -0.2F);
  EXPECT_FLOAT_EQ(force_at(-0.4F, true, false), 0.2F);
  EXPECT_FLOAT_EQ(force_at(0.4F, true, true), 0.2F);
  EXPECT_EQ(force_at(0.4F, false, false), 0);
}

TEST(ConditionEmulator, AMissingDamperResistsMovementAndRestsWithTheWheel) {
  ConditionEmulator emulator(false, true);
  float force = 0, position = 0;
  milliseconds now{};
  const auto turn = [&](float per_frame) {
    for (int frame = 0; frame < 30; ++frame)
      force = emulator.fold({.damper = 1}, position += per_frame, now += milliseconds(16)).force;
  };
  turn(0.02F);
  EXPECT_LT(force, -0.2F);
  turn(-0.02F);
  EXPECT_GT(force, 0.2F);
  turn(0);
  EXPECT_NEAR(force, 0, 0.001);
}

}  // namespace
}  // namespace hairpin::input
