#include "input/force_filter.h"

#include <algorithm>
#include <cmath>

#include "support/testing.h"

namespace hairpin::input {
namespace {

constexpr float update_s = 1.0F / ForceFilter::updates_per_second;

class FilteredForce : public testing::Test {
 protected:
  /// Submits one frame that ran a 10 ms step for each force.
  void submit(std::vector<float> forces) {
    feedback.step += forces.size();
    feedback.force = forces.back();
    forces.pop_back();
    feedback.earlier_forces = forces;
    filter.submit(feedback);
  }
  std::vector<float> updates(int count) {
    std::vector<float> forces(count);
    std::ranges::generate(forces, [this] { return filter.advance(update_s).force; });
    return forces;
  }
  /// Runs one second of frames, and returns the last update.
  float hold(float force) {
    float last = 0;
    for (int frame = 0; frame < 50; ++frame) {
      submit({force, force});
      last = updates(5).back();
    }
    return last;
  }

  ForceFilter filter;
  Feedback feedback{.device = "wheel", .damper = 0.5F, .step_s = 0.01F};
};

TEST_F(FilteredForce, PassesThroughEveryStepOfAFrame) {
  hold(0);
  submit({0.1F, 0.2F, 0.1F, 0});
  EXPECT_THAT(updates(10),
              testing::Pointwise(testing::FloatNear(1e-4F), {0.04F, 0.08F, 0.12F, 0.16F, 0.2F,
                                                             0.16F, 0.12F, 0.08F, 0.04F, 0.0F}));
}

TEST_F(FilteredForce, FadesInAndNeverJumps) {
  submit({1});
  EXPECT_LT(updates(5).back(), 0.05F);
  float last = hold(1);
  EXPECT_EQ(last, 1);
  submit({-1});
  for (const float elapsed_s : {update_s, update_s, 0.1F, update_s}) {
    const float force = filter.advance(elapsed_s).force;
    EXPECT_NEAR(last - force, 0.1F, 1e-4);
    last = force;
  }
}

TEST_F(FilteredForce, FadesToNothingWhenFramesStopOrStepsStopOrTheGamePauses) {
  const std::array<std::function<void()>, 3> frames{[] {}, [&] { filter.submit(feedback); },
                                                    [&] { filter.submit({}); }};
  for (const auto& frame : frames) {
    ASSERT_FLOAT_EQ(hold(0.8F), 0.8F);
    std::vector<float> forces;
    for (int update = 0; update < 0.3F / update_s; ++update) {
      frame();
      forces.push_back(filter.advance(update_s).force);
    }
    EXPECT_GT(forces[10], 0.4F);
    EXPECT_TRUE(std::ranges::is_sorted(forces, std::greater()));
    EXPECT_TRUE(filter.is_silent());
    EXPECT_EQ(filter.advance(update_s), WheelForce());
  }
}

TEST_F(FilteredForce, TheSoftLockOverridesTheRoad) {
  feedback.lock_force = -0.5F;
  feedback.lock_depth = 1;
  EXPECT_FLOAT_EQ(hold(0.5F), -0.5F);
}

}  // namespace
}  // namespace hairpin::input
