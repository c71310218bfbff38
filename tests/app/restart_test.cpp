#include "support/dash_stage.h"
#include "support/headless_game.h"
#include "support/testing.h"

namespace hairpin::app {

class RestartSlow : public testing::Test {
 protected:
  RestartSlow() { session.selection.stage = "my:dash.toml"; }

  MemoryStorage storage = storage_with_dash();
  HeadlessGame game{storage};
  game::Session& session = game.app.session();
};

TEST_F(RestartSlow, APlayerWhoHasFinishedKeepsTheMedalWhenTheOtherRestarts) {
  game.choose({"Rally", "Time trial"});
  game.adjust("Players", 1);
  game.choose({"Split screen", "Start"});
  game->hold(index_of(input::Key::up), true);
  game->wait(30);
  ASSERT_TRUE(game.car(0).progress.finished);
  ASSERT_FALSE(game.car(1).progress.finished);
  game.key("backspace");
  EXPECT_EQ(session.save_data.records->stages.size(), 1);
  ASSERT_EQ(session.save_data.records->medals.size(), 1);
  EXPECT_TRUE(session.save_data.records->medals[0].won);
}

TEST_F(RestartSlow, ARetiredRunIsGivenUpWithoutWaitingForResults) {
  std::vector<int> restarts;
  session.on_finished_run = [&](const game::FinishedRun& run) {
    restarts.push_back(run.interruptions.restarts);
  };
  game.choose({"Rally", "Single stage", "Start"});
  game->wait(6);
  game.app.menu_context().navigate(ui::RetireRequest{0});
  game->wait(0.5);
  ASSERT_TRUE(game.car().progress.has_retired());
  game.key("backspace");
  EXPECT_NEAR(game.app.describe()["time_s"].get<double>(), -1, 0.2);
  EXPECT_EQ(storage.list("replays/recent").size(), 1);
  game->hold(index_of(input::Key::up), true);
  game->wait_for("results");
  EXPECT_THAT(restarts, testing::ElementsAre(1));
}

TEST_F(RestartSlow, AShortCountdownThatWasNeverUsedDoesNotReachAChampionship) {
  session.starts_quickly = true;
  game.choose({"Rally", "Championship", "Start", "Race"});
  EXPECT_LT(game.app.describe()["time_s"], -4);
}

}  // namespace hairpin::app
