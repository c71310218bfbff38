#include "support/headless_game.h"
#include "support/testing.h"

namespace hairpin::app {

using testing::HasSubstr;

/// Plays a mode from the title page to its results and back, using only simulated input.
class ModesSlow : public testing::Test {
 protected:
  ModesSlow() { game.app.driver_override.autopilot = true; }

  /// Chooses the first item on every page, until that item would restart the mode. Returns the
  /// pages that it visited.
  std::vector<std::string> play_out() {
    std::vector<std::string> met;
    for (int turns = 0; turns < 400; ++turns) {
      if (game.page() == "driving") game->wait_for("results");
      met.push_back(game.page());
      const std::string first = game.app.describe()["items"][0];
      if (first != "Continue" && first != "Race") break;
      game.key("enter");
    }
    last = game.app.describe();
    last_showroom_car =
        game.app.menu_context().menus.page().showroom_car.value_or(ui::ShowroomCar());
    game.choose({"Main menu"});
    EXPECT_EQ(game.page(), "main");
    return met;
  }
  [[nodiscard]] const game::SaveData& save_data() { return game.app.session().save_data; }

  MemoryStorage storage;
  HeadlessGame game{storage};
  Json last;
  ui::ShowroomCar last_showroom_car;
};

TEST_F(ModesSlow, OnePressIsAStartLineAndTheStageEndsInARankingARecordAndAReplay) {
  game.key("enter");
  EXPECT_EQ(game.page(), "driving");
  EXPECT_THAT(play_out(), testing::ElementsAre("results", "stage-ranking"));
  EXPECT_EQ(last["rows"].size(), 16);
  EXPECT_EQ(last_showroom_car.podium_place, 0) << "one stage is no rally";
  game.choose({"Records", "Best times", "Kuusijärvi", "Check"});
  EXPECT_THAT(game.notices(), HasSubstr("Valid: those"));
}

TEST_F(ModesSlow, APadAloneAndAMouseAloneReachAStartLine) {
  for (const input::PadButton button :
       {input::PadButton::down, input::PadButton::a, input::PadButton::b, input::PadButton::down,
        input::PadButton::a, input::PadButton::down, input::PadButton::a, input::PadButton::a})
    game->press(button);
  EXPECT_EQ(game.app.describe()["stage"], "circuit-01");
  game->press(input::PadButton::start);
  game.choose({"Main menu"});

  const auto click_row = [&](int row, float x = 0.1F) {
    game->click({x, (168 + 37 * row) / 720.0F});
  };
  click_row(1);
  click_row(2);
  click_row(2, 0.34F);  // This is the right arrow of the Stage row.
  click_row(0);
  EXPECT_EQ(game.app.describe()["stage"], "finland-02");
}

TEST_F(ModesSlow, ATimeTrialsSecondRunHasTheFirstForAGhost) {
  game.choose({"Rally", "Time trial", "Stage", "From a word", "Type the word"});
  game->type("Friday");
  game.key("enter");
  game.choose({"Start"});
  EXPECT_EQ(game.app.describe()["stage"], "finland@friday");
  game->wait(1);
  EXPECT_EQ(game.app.race()->ghosts.size(), 1) << "only a medal's run is there to chase";
  game->wait_for("results");
  EXPECT_EQ(game.app.describe()["subtitle"], "Your first time here");
  game.choose({"Drive again"});
  EXPECT_EQ(game.app.describe()["ghost"], true);
  EXPECT_EQ(game.app.describe()["targets"][0]["name"], "Your best");
  play_out();
  EXPECT_EQ(last["rows"][0]["gap"], "+0.00");
}

TEST_F(ModesSlow, TheViewerPausesSeeksBothWaysAndSlowsDown) {
  game.choose({"Arcade", "Lap trial"});
  game.adjust("Laps", -2);
  game.choose({"Start"});
  game->wait_for("results");
  game.choose({"Watch the replay"});
  const auto shown = [&](const char* field) { return game.app.describe()[field].get<double>(); };
  game->wait(11);
  const double at_10_s_m = shown("distance_m");
  game.key("right");
  EXPECT_EQ(shown("time_s"), 13);
  game.key("left");
  EXPECT_EQ(shown("distance_m"), at_10_s_m);
  game.key("down");
  game->wait(2);
  game.key("space");
  game->wait(2);
  EXPECT_EQ(shown("time_s"), 11);
  game.key("escape");
  EXPECT_EQ(game.page(), "results");
}

TEST_F(ModesSlow, ASingleRallyHasTwoServicesAndEndsAmongTheBestResults) {
  game.choose({"Rally", "Single rally", "Start"});
  const std::vector<std::string> met = play_out();
  EXPECT_EQ(std::ranges::count(met, "service"), 2);
  EXPECT_EQ(std::ranges::count(met, "rally-ranking"), 4);
  ASSERT_EQ(save_data().records->events.size(), 1);
  EXPECT_EQ(save_data().records->events[0].award.event, "finland");
  EXPECT_EQ(last_showroom_car.podium_place, 1);
  EXPECT_EQ(last["rows"].size(), 16);
}

TEST_F(ModesSlow, AChampionshipGoesOnFromItsSaveToTheClosingSceneAndAPrize) {
  game.choose({"Rally", "Championship", "Start", "Main menu"});
  game.app.session().save_data.seasons.change([](game::Seasons& seasons) {
    seasons.all[0].rally = seasons.all[0].rally_count() - 1;
    seasons.all[0].progress.leg = 4;
  });
  game.choose({"Continue championship"});
  EXPECT_THAT(play_out(),
              testing::ElementsAre("service", "results", "stage-ranking", "rally-ranking", "points",
                                   "championship-table", "prizes", "closing"));
  EXPECT_EQ(last["title"], "Champion");
  EXPECT_EQ(last_showroom_car.podium_place, 1);
  game.choose({"Rally", "Championship", "Car", "Arvo Courier"});
  EXPECT_EQ(save_data().profiles->drivers[0].car, "courier");
}

TEST_F(ModesSlow, ASuperSpecialIsLedByTheQuickerLaneAndItsResultNamesTheOther) {
  game.app.session().selection.stage = "japan-11";
  game.choose({"Drive"});
  game->wait(40);
  const Json cars = game.app.describe()["cars"];
  EXPECT_GT(cars[1]["distance_m"], cars[0]["distance_m"]) << "its lane starts further on";
  EXPECT_EQ(cars[0]["place"], 1);
  EXPECT_EQ(cars[1]["place"], 2);
  const std::string rival = cars[1]["driver"];
  game->wait_for("results");
  const Json results = game.app.describe();
  EXPECT_EQ(results["facts"]["Against"], rival);
  EXPECT_THAT(results["rows"].back()["gap"], testing::StartsWith("-"));
}

TEST_F(ModesSlow, AChallengeOfFourIsTwoRounds) {
  game.choose({"Rally", "Challenge", "Start"});
  EXPECT_THAT(play_out(), testing::ElementsAre("results", "round", "results", "round"));
  EXPECT_EQ(last["rows"][0]["name"], "Driver");
  EXPECT_TRUE(save_data().records->stages.empty());
}

TEST_F(ModesSlow, AnArcadeChampionshipIsThreeRacesOfSix) {
  game.choose({"Arcade", "Arcade championship", "Start"});
  EXPECT_EQ(std::ranges::count(play_out(), "championship-table"), 3);
  EXPECT_EQ(save_data().records->best_laps.size(), 3);
}

TEST_F(ModesSlow, TwoPlayersDuelForLapPointsAndThreeTakeTurns) {
  game.choose({"Arcade", "Quick race"});
  game.adjust("Players", 1);
  game.adjust("Computer cars", 1);
  game.adjust("Variant", 1);
  game.adjust("Points", -2);
  game.choose({"Start"});
  EXPECT_EQ(game.app.describe()["players"], 2);
  EXPECT_THAT(play_out(), testing::ElementsAre("results", "results", "race-ranking"));

  game.choose({"Rally", "Time trial"});
  game.adjust("Players", 1);
  game.choose({"Split screen", "Start"});  // The quick race has left it on.
  EXPECT_EQ(std::ranges::count(play_out(), "results"), 3);
  EXPECT_EQ(last["rows"].size(), 3);
}

TEST_F(ModesSlow, ACheatsWordIsNoDriverAndARunWithItSetsNoRecord) {
  game.choose({"Drivers", "New driver"});
  game->type("Moon Walk");
  game.key("enter");
  EXPECT_THAT(game.notices(), HasSubstr("Low gravity: On"));
  EXPECT_EQ(save_data().profiles->drivers.size(), 1);
  game.key("escape");
  game.choose({"Arcade", "Lap trial", "Start"});
  play_out();
  EXPECT_TRUE(save_data().records->stages.empty());
}

TEST_F(ModesSlow, ARenamedDriverKeepsRecordsAndChampionshipAndARemovedOneOnlyRecords) {
  const auto enter_name = [&](const char* item, const std::string& name) {
    game.choose({item});
    game->type(name);
    game.key("enter");
  };
  game.choose({"Rally", "Championship", "Start", "Race"});
  game->wait_for("results");
  game.choose({"Main menu", "Drivers"});
  enter_name("Rename", "Ann");
  const auto reopened = [&] { return game::SaveData(storage, {}, {}); };
  EXPECT_EQ(reopened().profiles->of("Ann").stages_finished, 1);
  EXPECT_EQ(reopened().records->stages.at(0).driver, "Ann");
  EXPECT_EQ(reopened().seasons->all.at(0).owner(), "Ann");
  EXPECT_FALSE(reopened().knows_driver("Driver"));

  enter_name("New driver", "Bo");
  enter_name("Rename", "Ann");
  EXPECT_THAT(game.notices(), HasSubstr("Ann is already a driver"));
  game.choose({"Ann", "Remove", "No"});
  EXPECT_EQ(reopened().profiles->drivers.size(), 2);
  game.choose({"Remove", "Yes"});
  EXPECT_THAT(game.app.describe()["items"],
              testing::ElementsAre("Bo", "New driver", "Medals", "Extras", "Rename"));
  EXPECT_TRUE(reopened().seasons->all.empty());
  EXPECT_EQ(reopened().records->stages.at(0).driver, "Ann");
}

TEST_F(ModesSlow, AReplayIsDeletedOnlyWhenAskedTwiceAndNeverARecords) {
  game.choose({"Drive"});
  play_out();
  game.choose({"Replays", "Kuusijärvi", "Delete", "No"});
  EXPECT_EQ(save_data().replays().size(), 1);
  game.choose({"Delete", "Yes"});
  EXPECT_THAT(game.app.describe()["items"], testing::ElementsAre("None yet"));
  game.key("escape");
  game.choose({"Records", "Best times", "Kuusijärvi", "Check"});
  EXPECT_THAT(game.notices(), HasSubstr("Valid: those"));
  EXPECT_THAT(game.app.describe()["items"], testing::Not(testing::Contains("Delete")));
}

TEST_F(ModesSlow, LeavingARallyThatIsUnderWayIsAskedFirst) {
  game.choose({"Rally", "Single rally", "Start", "Race"});
  game->wait_for("results");
  game.choose({"Main menu", "No"});
  EXPECT_EQ(game.page(), "results");
  game.choose({"Continue", "Continue", "Continue"});
  game.key("escape");
  game.choose({"Quit"});
  EXPECT_EQ(game.page(), "leave");
  game.choose({"No", "Main menu", "Yes"});
  EXPECT_EQ(game.page(), "main");
}

TEST_F(ModesSlow, ASingleStageTakesThePlayersOwnSetUp) {
  game.choose({"Rally", "Single stage", "Set-up"});
  game.adjust("Gearing", 2);
  const ui::Page page = game.app.menu_context().menus.page();
  EXPECT_EQ(page.items[index_of(game::Adjustment::gearing)].level_word, "Long 2");
  EXPECT_EQ(page.items[index_of(game::Adjustment::suspension)].level_word, "Standard");
  game.key("escape");
  game.choose({"Start"});
  EXPECT_EQ(game.app.race()->setup().entries[0].setup.gearing, content::Gearing::longest);
}

TEST_F(ModesSlow, ChangingALapTrialsGearingKeepsTheTyresThatSuitItsCircuit) {
  game.choose({"Arcade", "Lap trial", "Circuit", "Circuit du Maquis", "Set-up"});
  game.adjust("Gearing", 1);
  game.key("escape");
  game.choose({"Start"});
  EXPECT_EQ(game.app.race()->setup().entries[0].setup.tyre, content::Tyre::dry_tarmac);
}

TEST_F(ModesSlow, AnArcadeFieldIsOfThePlayersKindOfCar) {
  game.choose({"Arcade", "Quick race", "Car", "Arvo Courier", "Start"});
  const auto& entries = game.app.race()->setup().entries;
  EXPECT_GE(std::ranges::count(entries, "courier", &sim::Entry::car), 2);
  for (const sim::Entry& entry : entries)
    EXPECT_EQ(entry.spec.four_wheel_drive(), entries[0].spec.four_wheel_drive());
}

TEST_F(ModesSlow, AnIdleTitleShowsADemonstrationUntilAKeyIsPressed) {
  game->wait(31);
  EXPECT_EQ(game.page(), "demonstration");
  game.key("enter");
  EXPECT_EQ(game.page(), "main");
}

TEST_F(ModesSlow, AChampionshipWhoseDiscIsGoneIsToldOfAndLeftAsItIs) {
  game.choose({"Rally", "Championship", "Start", "Main menu"});
  game.app.session().save_data.seasons.change(
      [](game::Seasons& seasons) { seasons.all[0].from_disc = true; });
  const auto before = storage.files;
  game.choose({"Continue championship"});
  EXPECT_THAT(game.notices(), HasSubstr("disc"));
  EXPECT_EQ(storage.files, before);
}

TEST_F(ModesSlow, AChampionshipWhoseCarIsGoneIsToldOfAndLeftAsItIs) {
  game.choose({"Rally", "Championship", "Start", "Main menu"});
  game.app.session().save_data.seasons.change(
      [](game::Seasons& seasons) { seasons.all[0].party.crews[0].car = "cmr2:205"; });
  const auto before = storage.files;
  game.choose({"Continue championship"});
  EXPECT_THAT(game.notices(), HasSubstr("cmr2:205, is not here"));
  EXPECT_EQ(storage.files, before);
}

}  // namespace hairpin::app
