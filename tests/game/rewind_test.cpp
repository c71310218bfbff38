#include "game/race.h"
#include "game/replay/replay_file.h"
#include "sim/step.h"
#include "support/test_rig.h"
#include "support/testing.h"

namespace hairpin::game {
namespace {

/// Its controls depend only on the state, unless it is told to swerve and ask for a recovery.
struct WeavingDriver : ai::Driver {
  explicit WeavingDriver(const bool& erring) : errs(erring) {}
  sim::Controls drive(const sim::State& state) override {
    sim::Controls controls = keys(true, false, errs ? 1 : std::abs(state.time_cs()) / 12 % 3 - 1);
    controls.recover = errs && state.time_cs() % 300 > 250;
    return controls;
  }
  const bool& errs;
};

class Rewinding : public testing::TestWithParam<content::Handling> {
 protected:
  std::unique_ptr<Race> start_race() {
    sim::RaceSetup setup = race_on(stage, "works-hatch", 2);
    setup.contact = false;
    auto race = std::make_unique<Race>(
        stage, GetParam() == content::Handling::classic ? setup : in_simulation(setup),
        [this](auto&&...) { return std::make_unique<WeavingDriver>(errs); });
    race->is_recording = true;
    race->allow_rewind(true);
    race->start();
    return race;
  }
  static void run_to(Race& race, int time_cs) {
    race.rewinding = time_cs < race.view().time_cs;
    while (race.rewinding ? race.view().time_cs > time_cs && race.can_rewind()
                          : race.view().time_cs < time_cs)
      race.step();
  }

  const content::Stage stage = flat_stage(content::Surface::gravel);
  bool errs = false;
};

TEST_P(Rewinding, LeavesTheReplayOfARunThatNeverMadeTheMistake) {
  const std::unique_ptr<Race> clean = start_race();
  run_to(*clean, 400);

  const std::unique_ptr<Race> race = start_race();
  run_to(*race, 200);
  errs = true;
  run_to(*race, 440);
  race->give_up(0);
  run_to(*race, 480);
  errs = false;
  ASSERT_GT(race->view().cars[0].penalty_cs, 0);
  ASSERT_EQ(race->phase(0), Phase::finish_braking);
  run_to(*race, 168);
  EXPECT_EQ(race->phase(0), Phase::stage);
  run_to(*race, 400);

  EXPECT_EQ(sim::state_hash(race->state()), sim::state_hash(clean->state()));
  Replay replay = decode_replay(encode_replay(race->replay()), "rewound");
  EXPECT_TRUE(std::exchange(replay.rewound, false));
  EXPECT_FALSE(clean->replay().rewound);
  EXPECT_TRUE(encode_replay(replay) == encode_replay(clean->replay()));
}

TEST_P(Rewinding, StopsAtTheStartSignalAndARestartForgetsIt) {
  const std::unique_ptr<Race> race = start_race();
  run_to(*race, -100);
  EXPECT_FALSE(race->can_rewind());
  run_to(*race, 60);
  run_to(*race, -500);
  race->step();
  EXPECT_EQ(race->view().time_cs, 0);
  race->start();
  EXPECT_FALSE(race->replay().rewound);
  EXPECT_FALSE(race->can_rewind());
}

INSTANTIATE_TEST_SUITE_P(BothModels, Rewinding,
                         testing::Values(content::Handling::classic,
                                         content::Handling::simulation));

TEST(RewindHistory, KeepsOnlyTheLastHalfMinute) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  const sim::RaceSetup setup = race_on(stage);
  sim::State state = sim::starting_state(stage, setup);
  const Recorder recorder(stage, setup, state);
  RewindHistory history;
  for (; state.time_cs() <= 4000; ++state.step) history.follow({&keys_up, 1}, state, {}, recorder);
  EXPECT_EQ(history.earliest_cs(), 1000);
}

}  // namespace
}  // namespace hairpin::game
