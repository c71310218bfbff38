#include "sim/step.h"
#include "support/dash_stage.h"
#include "support/headless_game.h"
#include "support/testing.h"

namespace hairpin::app {

class SplitScreenSlow : public testing::Test {
 protected:
  static std::vector<bool> moving_cars(const HeadlessGame& game) {
    std::vector<bool> moving;
    for (const view::CarView& car : game.app.race()->view().cars)
      moving.push_back(glm::length(car.velocity) > 2);
    return moving;
  }

  MemoryStorage storage = storage_with_dash();
};

TEST_F(SplitScreenSlow, FourJoinInAnyOrderDriveTheirOwnCarsAndAllGetResults) {
  HeadlessGame game(storage);
  game.app.session().selection.stage = "my:dash.toml";
  game.choose({"Rally", "Time trial"});
  game.adjust("Players", 3);
  game.choose({"Split screen", "Start"});
  ASSERT_EQ(game.page(), "join");
  game.key("t");
  game.key("t");
  game->press(input::PadButton::a);
  game.key("up");
  game.key("w");
  EXPECT_EQ(game.app.describe()["values"],
            Json({"", "T F G H", "Script", "Up Left Down Right", "W A S D"}));
  game->press(input::PadButton::a);
  ASSERT_EQ(game.app.describe()["players"], 4);

  game->hold(input::key_named("t").value(), true);
  game->hold(input::key_named("w").value(), true);
  game->hold(input::key_named("i").value(), true);
  game->wait(6.5);
  EXPECT_THAT(moving_cars(game), testing::ElementsAre(true, false, false, true));
  game->press(input::PadButton::x);
  game->wait(0.1);
  EXPECT_GT(game.car(1).progress.penalty_cs, 0) << "the first gamepad is the second player's";
  EXPECT_EQ(game.car(0).progress.penalty_cs, 0);
  const gfx::Viewport last = game.app.picture()[3].viewport;
  EXPECT_EQ(std::tuple(last.x, last.y, last.width, last.height), std::tuple(640, 360, 640, 360));

  game.app.driver_override.autopilot = true;
  game->wait_for("results");
  const Json table = game.app.describe();
  ASSERT_EQ(table["rows"].size(), 4);
  const std::string winner = table["rows"][0]["name"];
  EXPECT_THAT(table["subtitle"], testing::StartsWith(winner));
  game.choose({"Continue", "Continue"});
  EXPECT_EQ(game.app.describe()["heading"], "Player 2");
  EXPECT_EQ(game.app.describe()["facts"]["Gaps to"], winner);
  game.choose({"Continue", "Continue"});
  EXPECT_EQ(game.app.describe()["focused"], "Drive again");
}

using SplitScreenLong = SplitScreenSlow;

TEST_F(SplitScreenLong, ThreeRaceOnACircuitAndOnASuperSpecial) {
  HeadlessGame game(storage);
  game.choose({"Arcade", "Quick race"});
  game.adjust("Players", 2);
  game.choose({"Start", "Start"});
  EXPECT_EQ(game.app.describe()["players"], 3);
  EXPECT_EQ(game.app.describe()["cars"].size(), 6);
  game.key("escape");
  game.app.session().selection.stage = "japan-11";
  game.choose({"Main menu", "Rally", "Single stage", "Start"});
  game->hold(input::key_named("i").value(), true);
  game->wait(6.5);
  EXPECT_THAT(moving_cars(game), testing::ElementsAre(false, false, true));
}

TEST_F(SplitScreenSlow, AChampionshipOfFourResumesInTheMiddleOfAStage) {
  std::uint64_t left = 0;
  {
    HeadlessGame game(storage);
    game.choose({"Rally", "Championship"});
    game.adjust("Players", 3);
    game.choose({"Split screen", "Start", "Start", "Race", "Race", "Race", "Race"});
    game->hold(input::key_named("t").value(), true);
    game->wait(7);
    left = sim::state_hash(game.app.race()->state());
  }
  HeadlessGame game(storage);
  game.choose({"Continue championship"});
  ASSERT_EQ(game.app.describe()["players"], 4);
  EXPECT_EQ(sim::state_hash(game.app.race()->state()), left);
  EXPECT_THAT(moving_cars(game), testing::ElementsAre(false, false, false, true));
}

TEST_F(SplitScreenSlow, TheThirdAndFourthPlayersKeysDoNothingForOnePlayer) {
  HeadlessGame game(storage, {.stage = "pad-gravel"});
  for (const char* key : {"i", "t"}) game->hold(input::key_named(key).value(), true);
  game->wait(6.5);
  EXPECT_THAT(moving_cars(game), testing::ElementsAre(false));
}

}  // namespace hairpin::app
