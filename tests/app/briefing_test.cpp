#include <nlohmann/json.hpp>

#include "support/headless_game.h"
#include "support/testing.h"

namespace hairpin::app {

TEST(BriefingSlow, ARallyOpensOnItsBriefingAndListsEveryStage) {
  MemoryStorage storage;
  HeadlessGame game(storage);
  game.choose({"Rally", "Championship", "Start"});
  EXPECT_EQ(game.app.describe()["heading"], "Finland");
  game.choose({"Briefing"});
  EXPECT_EQ(game.app.describe()["items"].size(), 5);  // Novice has four stages.
  game.key("down");
  EXPECT_EQ(game.app.describe()["heading"], "Kuusijärvi");
  EXPECT_THAT(game.app.describe()["facts"].dump(), testing::HasSubstr("Landmark"));
}

TEST(BriefingSlow, TheChampionshipsOwnPageContinuesItAndItsCalendarRemembersTheWinners) {
  MemoryStorage storage;
  {
    HeadlessGame game(storage);
    game.choose({"Rally", "Championship", "Start"});
    game::Season season = *game.app.session().game_mode().season();
    season.rally = 1;
    season.results = {{.rally = 0, .winner = "Ann", .place = 3}};
    game.app.session().save_data.seasons.save(season);
  }
  HeadlessGame game(storage);
  game.choose({"Rally", "Championship"});
  EXPECT_EQ(game.app.describe()["focused"], "Continue championship");
  game.choose({"Calendar"});
  EXPECT_EQ(game.app.describe()["focused"], "Greece");
  game.key("up");
  EXPECT_EQ(game.app.describe()["values"][0], "Place 3");
  EXPECT_THAT(game.app.describe()["facts"].dump(), testing::HasSubstr("Ann"));
  game.key("escape");
  game.choose({"Continue championship"});
  EXPECT_EQ(game.app.describe()["heading"], "Greece");
}

TEST(BriefingSlow, ATimeTrialCanBeDrivenInReverse) {
  MemoryStorage storage;
  HeadlessGame game(storage);
  game.choose({"Rally", "Time trial", "Direction", "Start"});
  EXPECT_EQ(game.app.describe()["stage"], "finland-01#reverse");
}

}  // namespace hairpin::app
