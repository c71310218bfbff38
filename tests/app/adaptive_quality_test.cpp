#include <array>

#include "app/adaptive_quality.h"
#include "support/testing.h"

namespace hairpin::app {
namespace {

using gfx::Quality;

/// A machine with vsync at 60 Hz, whose frame time is proportional to the pixels that it draws.
struct ModelMachine {
  std::array<double, 3> frame_ms;  ///< At each quality, at full scale.
  AdaptiveQuality adaptive;
  AdaptiveQuality::Situation situation{.adapts_quality = true};

  [[nodiscard]] double work_s() const {
    const double scale = adaptive.scale_percent() / 100.0;
    return frame_ms[index_of(adaptive.quality())] / 1000 * scale * scale;
  }
  void run(double seconds, bool is_racing) {
    situation.is_racing = is_racing;
    while (seconds > 0) {
      const double interval_s = std::max(work_s(), 1.0 / 60);
      adaptive.measure({interval_s, work_s()}, situation);
      seconds -= interval_s;
    }
  }
  void play_stages(int count) {
    for (int stage = 0; stage < count; ++stage) {
      run(60, true);
      run(1, false);
    }
  }
};

TEST(AutomaticQuality, SettlesOnTheBestThatTheMachineDrawsSmoothly) {
  for (const Quality first : {Quality::low, Quality::medium, Quality::high}) {
    for (const auto& [frame_ms, best] : {std::pair{std::array{1.0, 2.0, 4.0}, Quality::high},
                                         {{5.0, 13.0, 28.0}, Quality::medium},
                                         {{14.0, 30.0, 70.0}, Quality::low}}) {
      ModelMachine machine{frame_ms, AdaptiveQuality(first)};
      machine.play_stages(3);
      EXPECT_EQ(machine.adaptive.quality(), best) << frame_ms[0];
    }
  }
}

TEST(AutomaticQuality, InterruptsARaceOnlyIfItIsUnplayable) {
  ModelMachine slow{{7, 14, 28}, AdaptiveQuality(Quality::high)};
  slow.run(60, true);
  EXPECT_EQ(slow.adaptive.quality(), Quality::high);
  ModelMachine unplayable{{7, 14, 90}, AdaptiveQuality(Quality::high)};
  unplayable.run(3, true);
  EXPECT_EQ(unplayable.adaptive.quality(), Quality::medium);
}

TEST(AutomaticQuality, NeverReturnsToAQualityThatWasTooSlow) {
  ModelMachine machine{{2, 4, 40}, AdaptiveQuality(Quality::medium)};
  machine.play_stages(2);
  for (int stage = 0; stage < 4; ++stage) {
    machine.play_stages(1);
    EXPECT_EQ(machine.adaptive.quality(), Quality::medium);
  }
}

TEST(AutomaticQuality, AHiddenWindowIsNotASlowMachine) {
  AdaptiveQuality adaptive(Quality::high);
  for (int frame = 0; frame < 100; ++frame) adaptive.measure({1.0}, {true, true, false});
  EXPECT_EQ(adaptive.quality(), Quality::high);
  EXPECT_EQ(adaptive.scale_percent(), 100);
}

TEST(AutomaticRenderScale, FallsUntilFramesFitAndRisesWhenTheSceneIsCheaper) {
  ModelMachine machine{{33, 0, 0}, AdaptiveQuality(), {.adapts_scale = true}};
  machine.run(10, true);
  EXPECT_LT(machine.work_s(), 1.0 / 60);
  EXPECT_GE(machine.adaptive.scale_percent(), 60);
  machine.frame_ms[0] = 10;
  machine.run(10, true);
  EXPECT_EQ(machine.adaptive.scale_percent(), 100);
}

TEST(AutomaticRenderScale, HoldsSixtyFramesASecondAndNotFifty) {
  ModelMachine machine{{20, 0, 0}, AdaptiveQuality(), {.adapts_scale = true}};
  machine.run(10, true);
  EXPECT_LT(machine.work_s(), 1.0 / 60);
}

TEST(AutomaticRenderScale, RecoversFromASlowSpellWhereOnlyTheFrameRateIsKnown) {
  AdaptiveQuality adaptive;
  for (int frame = 0; frame < 60; ++frame) adaptive.measure({0.05}, {.adapts_scale = true});
  EXPECT_LT(adaptive.scale_percent(), 70);
  for (int frame = 0; frame < 3600; ++frame) adaptive.measure({1.0 / 60}, {.adapts_scale = true});
  EXPECT_EQ(adaptive.scale_percent(), 100);
}

}  // namespace
}  // namespace hairpin::app
