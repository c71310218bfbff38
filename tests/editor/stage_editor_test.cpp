#include <nlohmann/json.hpp>

#include "support/headless_game.h"
#include "support/testing.h"

namespace hairpin::app {

TEST(StageEditorSlow, AStageIsDrawnTestDrivenSavedAndTimed) {
  MemoryStorage storage;
  HeadlessGame game(storage);
  game.choose({"Stage editor", "New stage"});
  const Json handle = game.app.describe()["extend_handle"];
  const glm::vec2 from(handle[0].get<float>(), handle[1].get<float>());
  game->drag(from, from + glm::vec2(0.05F, 0));
  EXPECT_EQ(game.app.describe()["calls"].size(), 8);
  game.key("z");
  EXPECT_EQ(game.app.describe()["calls"].size(), 6);
  game->press(input::PadButton::back);

  game.app.driver_override.autopilot = true;
  game.choose({"Drive from here"});
  EXPECT_GT(game.car().progress.at_m, 300_fx);
  game->wait_for("editor");
  EXPECT_THAT(game.notices(), testing::HasSubstr("Test drive: 0:"));
  EXPECT_EQ(game.app.describe()["selected"], 7);
  EXPECT_TRUE(storage.list_below("replays").empty());
  EXPECT_FALSE(storage.read("records.toml"));

  game.choose({"Time trial"});
  EXPECT_EQ(game.app.session().content_index.stage_name("my:my-stage.toml"), "My stage");
  EXPECT_LT(game.car().progress.at_m, 0_fx);
  game->wait_for("results");
  EXPECT_TRUE(storage.read("records.toml"));
  game.choose({"Back to the editor"});
  EXPECT_EQ(game.app.describe()["saved"], true);
}

TEST(StageEditorSlow, WorkThatWasNeverSavedIsOfferedAfterACrash) {
  MemoryStorage storage;
  HeadlessGame game(storage);
  game.choose({"Stage editor", "New stage", "three left"});
  MemoryStorage at_crash = storage;
  HeadlessGame next(at_crash);
  EXPECT_THAT(next.app.describe()["values"].dump(), testing::HasSubstr("Unsaved work"));
  next.choose({"Stage editor", "My stage"});
  EXPECT_EQ(next.app.describe()["calls"].back(), "three left");
}

}  // namespace hairpin::app
