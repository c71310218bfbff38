#include "sim/step.h"
#include "support/test_rig.h"
#include "support/testing.h"

namespace hairpin::sim {
namespace {

class EachModel : public testing::TestWithParam<content::Handling> {
 protected:
  [[nodiscard]] static RaceSetup race_of_model(const content::Stage& on) {
    RaceSetup race = race_on(on);
    if (GetParam() == content::Handling::simulation)
      race.entries[0].spec = content::simulation_version(race.entries[0].spec);
    return race;
  }

  const content::Stage stage = flat_stage(content::Surface::gravel);
  TestRig rig{stage, race_of_model(stage)};
};

TEST_P(EachModel, TheCountdownLastsFiveSeconds) {
  EXPECT_EQ(starting_state(stage, rig.race).time_cs(), -500);
  EXPECT_EQ(rig.state.time_cs(), 0);
  EXPECT_EQ(rig.state.steps_run(), GetParam() == content::Handling::classic ? 125 : 500);
  EXPECT_EQ(rig.count(content::Event::Kind::go), 1);
}

TEST_P(EachModel, ARecoveryTakesHalfASecondAndCostsTen) {
  rig.hold({.recover = true});
  ASSERT_TRUE(rig.hold_until({}, [&] { return rig.car().recovery.count == 1; }));
  EXPECT_EQ(rig.state.time_cs(), 52);
  EXPECT_EQ(rig.car().progress.penalty_cs, 1000);
}

TEST_P(EachModel, ASplitIsTimedToTheHundredthBetweenTwoSteps) {
  const Progress& progress = rig.car().progress;
  for (std::size_t split = 0; split < stage.route.splits_m.size(); ++split) {
    Fixed before_m;
    while (progress.splits_cs.size() == split) {
      ASSERT_LT(rig.time_s(), 200);
      before_m = progress.at_m;
      rig.hold({.throttle = Controls::full / 2});
    }
    const double past_m = to_double(progress.at_m - progress.line_m - stage.route.splits_m[split]);
    const double late_cs = past_m / to_double(progress.at_m - before_m) * rig.state.time_step.cs;
    EXPECT_NEAR(progress.splits_cs[split], rig.state.time_cs() - late_cs, 0.501);
  }
}

TEST_P(EachModel, ADriverCanGiveUpButNotBeforeTheStart) {
  rig.state = starting_state(stage, rig.race);
  rig.hold({.retire = true}, rig.race.countdown_steps());
  EXPECT_TRUE(rig.car().progress.is_running());
  rig.hold({.retire = true}, 3);
  EXPECT_EQ(rig.car().progress.retired, content::Retirement::given_up);
  EXPECT_EQ(rig.count(content::Event::Kind::retired), 1);
}

TEST_P(EachModel, ARocketReportsItsFlame25TimesASecond) {
  rig.race.cheats.toggle(content::Cheat::rocket);
  rig.hold({.handbrake = Controls::full}, rig.state.time_step.per_second());
  EXPECT_EQ(rig.count(content::Event::Kind::flame), 25);
}

INSTANTIATE_TEST_SUITE_P(TimeStep, EachModel, testing::ValuesIn(all_of<content::Handling>()),
                         [](const auto& test) { return std::string(name_of(test.param)); });

TEST(ClassicHandbrake, IsPulledFromHalfWay) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  const auto hash_with = [&](std::uint8_t handbrake) {
    TestRig rig(stage);
    rig.hold({.throttle = Controls::full, .handbrake = handbrake}, 20);
    return state_hash(rig.state);
  };
  EXPECT_EQ(hash_with(31), hash_with(0));
  EXPECT_EQ(hash_with(32), hash_with(Controls::full));
  EXPECT_NE(hash_with(31), hash_with(32));
}

}  // namespace
}  // namespace hairpin::sim
