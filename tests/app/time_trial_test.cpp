#include "support/headless_game.h"
#include "support/testing.h"

namespace hairpin::app {

using testing::HasSubstr;

class TimeTrialSlow : public testing::Test {
 protected:
  TimeTrialSlow() {
    game.app.driver_override.autopilot = true;
    game.app.session().selection.stage = "finland-02";
    game.choose({"Rally", "Time trial"});
  }
  [[nodiscard]] Json shown() const { return game.app.describe(); }
  /// The car waits on the line for `late_s`, so that the run is that much slower.
  void drive_late(double late_s) {
    game.app.driver_override.autopilot = false;
    game->wait(late_s - shown()["time_s"].get<double>());
    game.app.driver_override.autopilot = true;
    game->wait_for("results");
  }

  MemoryStorage storage;
  HeadlessGame game{storage};
};

TEST_F(TimeTrialSlow, AMedalIsShownChasedWonAndKept) {
  game.choose({"Start"});
  game->wait(0.1);
  const std::vector<double> times_s = shown()["medal_times_s"];
  ASSERT_EQ(times_s.size(), 4);
  EXPECT_EQ(shown()["targets"][0]["name"], "Bronze");
  drive_late((times_s[1] + times_s[2]) / 2 - times_s[3]);
  EXPECT_EQ(shown()["facts"]["Medal"], "Silver");
  EXPECT_THAT(shown()["facts"]["Next"].get<std::string>(), HasSubstr("Gold"));

  game.key("backspace");
  game->wait(0.04);
  EXPECT_GT(shown()["time_s"], -1.1) << "one key on the results is a short countdown";
  EXPECT_EQ(game.app.race()->view().ghosts.size(), 2);
  game->wait(30);
  const Json targets = shown()["targets"];
  EXPECT_EQ(targets[0]["name"], "Your best");
  EXPECT_NEAR(targets[0]["gap_s"].get<double>(), times_s[3] - (times_s[1] + times_s[2]) / 2, 0.5);
  EXPECT_EQ(targets[1]["name"], "Gold");
  EXPECT_LT(targets[1]["gap_s"], 0);

  HeadlessGame later(storage);
  later.app.session().selection.stage = "finland-02";
  later.choose({"Rally", "Time trial"});
  EXPECT_EQ(later.app.describe()["medal"], "silver");
  EXPECT_EQ(later.app.describe()["medal_times_s"], Json(times_s));
  later.choose({"Stage", "Finland"});
  const ui::Page list = later.app.menu_context().menus.page();
  EXPECT_EQ(list.items[0].medal, std::nullopt);
  EXPECT_EQ(list.items[1].medal, game::MedalTier::silver);
}

TEST_F(TimeTrialSlow, AWetNightHasItsOwnRecordAndSoHasAnotherClass) {
  game.adjust("Weather", 4);
  game.adjust("Time of day", -3);
  game.choose({"Start"});
  EXPECT_EQ(game.app.race()->setup().conditions.start_weather, content::Weather::rain);
  EXPECT_EQ(game.app.race()->setup().conditions.start_hour, 2_fx);
  game->wait_for("results");
  game.choose({"Main menu", "Rally", "Time trial"});
  EXPECT_NE(shown()["facts"]["Record"], "None yet");
  game.adjust("Weather", -2);
  EXPECT_EQ(shown()["facts"]["Record"], "None yet");
  EXPECT_EQ(shown()["medal"], false);
  game.adjust("Weather", 3);
  for (const auto& [car, shares_it] : {std::pair{"kestrel-night", true}, {"wren", false}}) {
    game.app.session().change_profile(0, [id = car](game::Profile& driver) { driver.car = id; });
    EXPECT_EQ(shown()["facts"]["Record"] != "None yet", shares_it) << car;
    EXPECT_EQ(shown()["medal"] != false, shares_it) << car;
  }
}

TEST_F(TimeTrialSlow, AFirstRunIsAnalysedAgainstTheNextMedalAndItsWorstPlaceIsWatched) {
  game.choose({"Start"});
  drive_late(8);
  game.choose({"Analyse the run"});
  EXPECT_THAT(shown()["values"][0].get<std::string>(), HasSubstr("Gold  +"));
  const std::string worst = shown()["focused"];
  EXPECT_EQ(shown()["subtitle"], "Cost most: " + worst);
  EXPECT_GT(std::stod(shown()["values"][1].get<std::string>()), 7);
  game.key("enter");
  EXPECT_EQ(shown()["corner"], worst);
  game->wait(6);
  EXPECT_GT(shown()["ghost_distance_m"].get<double>(), shown()["distance_m"].get<double>() + 20);
  game.key("escape");
  EXPECT_EQ(game.page(), "analysis");

  game->click({0.7F, 0.65F});  // This is near the middle of the speed trace.
  EXPECT_EQ(game.page(), "viewer");
  game->wait(1.5);
  EXPECT_NEAR(shown()["distance_m"].get<double>(), 1400, 400);
  EXPECT_NEAR(shown()["ghost_distance_m"].get<double>(), shown()["distance_m"].get<double>(), 2)
      << "the cars enter the corner together";
  game.key("escape");
  game.key("escape");
  game.choose({"Watch the replay"});
  EXPECT_FALSE(shown().contains("ghost_distance_m"));
}

TEST_F(TimeTrialSlow, ARestartPastTheFinishKeepsTheRunAndTheNextOneVerifies) {
  game.choose({"Start"});
  while (!game.car().progress.finished) game->wait(1);
  game.key("backspace");
  EXPECT_EQ(game.page(), "driving");
  EXPECT_EQ(game.app.session().save_data.records->medals.size(), 1);
  game->wait(10);
  game.key("backspace");
  game->wait_for("results");
  game.choose({"Main menu", "Replays"});
  game.key("enter");
  game.choose({"Check"});
  EXPECT_THAT(game.notices(), HasSubstr("Valid: those"));
}

}  // namespace hairpin::app
