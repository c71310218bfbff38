#include "club/ranking_rules.h"
#include "game/replay/verify.h"
#include "support/dash_stage.h"
#include "support/headless_game.h"
#include "support/testing.h"

namespace hairpin::app {

using testing::HasSubstr;

class AssistsSlow : public testing::Test {
 protected:
  static void hold_for(HeadlessGame& game, std::string_view key, double seconds) {
    game->hold(input::key_named(key).value(), true);
    game->wait(seconds);
    game->hold(input::key_named(key).value(), false);
  }

  MemoryStorage storage = storage_with_dash();
};

TEST_F(AssistsSlow, ARewoundRunCanBeWatchedButSetsNoRecordAndTheNextOneDoes) {
  HeadlessGame game(storage, {.stage = "my:dash.toml"});
  game->hold(index_of(input::Key::up), true);
  game->wait(7);
  hold_for(game, "z", 0.4);
  EXPECT_EQ(game.app.describe()["time_s"], 2.4) << "it is off until it is turned on";
  EXPECT_FALSE(game.app.describe().contains("braking_line"));
  game.key("escape");
  game.choose({"Rewind", "Braking line", "Braking line", "Continue"});
  EXPECT_GT(game.app.describe()["braking_line"]["accelerate"], 5);

  game->wait(1.2);
  const Fixed before_m = game.car().progress.at_m;
  hold_for(game, "z", 0.4);
  EXPECT_EQ(game.app.describe()["time_s"], 2.8);
  EXPECT_LT(game.car().progress.at_m, before_m - 5_fx);
  EXPECT_THAT(game.notices(), HasSubstr("sets no record"));
  game->wait_for("results");
  EXPECT_THAT(game.app.describe()["subtitle"].get<std::string>(), HasSubstr("no record"));

  game::Session& session = game.app.session();
  EXPECT_TRUE(session.save_data.records->stages.empty());
  const auto replay = session.save_data.replay(storage.list("replays/recent").at(0));
  EXPECT_TRUE(replay->runs[0].finished);
  EXPECT_TRUE(
      game::verify(*replay, game::ReplayAssets(*replay, session.content_index.provider)).valid);
  EXPECT_THAT(club::why_run_is_not_ranked(*replay, session.content_index), HasSubstr("rewind"));

  game.choose({"Drive again"});
  game->wait_for("results");
  EXPECT_EQ(session.save_data.records->stages.size(), 1);
}

TEST_F(AssistsSlow, AChampionshipHasNeitherAndSaysSo) {
  HeadlessGame game(storage);
  game.choose({"Options", "Assists", "Braking line", "Braking line", "Rewind"});
  game.key("escape");
  game.key("escape");
  ASSERT_TRUE(game.app.menu_context().settings.rewind);
  game.choose({"Rally", "Championship", "Start", "Race"});
  hold_for(game, "up", 6);
  hold_for(game, "z", 0.4);
  EXPECT_EQ(game.app.describe()["time_s"], 1.4);
  EXPECT_FALSE(game.app.describe().contains("braking_line"));
  game.key("escape");
  const Json values = game.app.describe()["values"];
  EXPECT_EQ(std::count(values.begin(), values.end(), "Not here"), 2);
}

}  // namespace hairpin::app
