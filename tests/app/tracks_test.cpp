#include "app/command.h"
#include "support/headless_game.h"
#include "support/route_files.h"

namespace hairpin::app {
namespace {

std::string rally_of_three_tracks() {
  std::string file = "<gpx>";
  for (const auto& [name, length_m] : {std::pair{"Short", 200}, {"Long", 600}, {"SS 3/6", 400}})
    file += fmt::format("<rte><name>{}</name>{}{}</rte>", name, gpx_point("rtept", {0, 0, 5}),
                        gpx_point("rtept", {0, length_m, 25}));
  return file + "</gpx>";
}

TEST_F(CommandSlow, ATrackIsChosenWhereverARouteIsAStageAndItsReplayVerifies) {
  write_file(scratch / "rally.gpx", rally_of_three_tracks());
  EXPECT_NEAR(json_of("info rally.gpx")["length_m"], 600, 8);
  EXPECT_THAT(err, testing::HasSubstr("3 \"SS 3/6\" (0.4 km)"));
  EXPECT_NEAR(json_of("drive rally.gpx --track 'SS 3/6' --record r.hairpin")["length_m"], 400, 8);
  EXPECT_EQ(err, "");
  EXPECT_EQ(json_of("verify r.hairpin")["stage"], "rally.gpx#track=3");
  EXPECT_EQ(json_of("info rally.gpx --track 1 --heights level")["ascent_m"], 0);
  EXPECT_NEAR(json_of("import rally.gpx --track short -o s.toml")["length_m"], 200, 8);
  expect_refusal("info rally.gpx --track 4", 2, "there is no track '4'");
  expect_refusal("info s.toml --track 1", 2, "for route files");
  expect_refusal("info my:stages --track 1", 2, "includes its extension");
  expect_refusal("info finland@word --track 1", 2, "for route files");
}

TEST(UserContentSlow, TheMenuOffersTheTracksOfARouteFile) {
  MemoryStorage storage;
  storage.files["roads/rally.gpx"] = rally_of_three_tracks();
  HeadlessGame game(storage);
  game.choose({"Rally", "Time trial", "Stage", "Your own", "Rally"});
  EXPECT_EQ(game.app.describe()["items"], Json({"Short", "Long", "SS 3/6"}));
  game.choose({"SS 3/6", "Start"});
  EXPECT_NEAR(to_double(game.app.race()->stage().route.length_m), 400, 8);
}

}  // namespace
}  // namespace hairpin::app
