#include "support/playing.h"
#include "support/testing.h"

namespace hairpin {

using testing::HasSubstr;

/// Walks from the title through a mode to its results and back, by presses alone.
class ModesSlow : public testing::Test {
 protected:
  ModesSlow() { sitting.game.relief.autopilot = true; }

  /// Takes the first item of every page, until a page whose first item would begin again. Gives the
  /// pages that it met.
  std::vector<std::string> play_out() {
    std::vector<std::string> met;
    for (int turns = 0; turns < 400; ++turns) {
      if (sitting.page() == "driving") sitting->wait_for("results");
      met.push_back(sitting.page());
      const std::string first = sitting.game.describe()["items"][0];
      if (first != "Continue" && first != "Race") break;
      sitting.key("enter");
    }
    last = sitting.game.describe();
    last_exhibit = sitting.game.front().menus.page().exhibit.value_or(Exhibit());
    sitting.choose({"Main menu"});
    EXPECT_EQ(sitting.page(), "main");
    return met;
  }
  [[nodiscard]] const Archive& archive() { return sitting.game.front().archive; }

  MemoryStorage storage;
  Sitting sitting{storage};
  Json last;
  Exhibit last_exhibit;
};

TEST_F(ModesSlow, OnePressIsAStartLineAndTheStageEndsInARankingARecordAndAReplay) {
  sitting.key("enter");
  EXPECT_EQ(sitting.page(), "driving");
  EXPECT_THAT(play_out(), testing::ElementsAre("results", "stage-ranking"));
  EXPECT_EQ(last["rows"].size(), 16);
  EXPECT_EQ(last_exhibit.podium_place, 0) << "one stage is no rally";
  sitting.choose({"Records", "Best times", "Kuusijärvi", "Check"});
  EXPECT_THAT(sitting.notices(), HasSubstr("It holds"));
}

TEST_F(ModesSlow, APadAloneAndAMouseAloneReachAStartLine) {
  for (const PadButton button : {PadButton::down, PadButton::a, PadButton::b, PadButton::down,
                                 PadButton::a, PadButton::down, PadButton::a, PadButton::a})
    sitting->press(button);
  EXPECT_EQ(sitting.game.describe()["stage"], "circuit-01");
  sitting->press(PadButton::start);
  sitting.choose({"Main menu"});

  const auto click_row = [&](int row, float x = 0.1F) {
    sitting->click({x, (168 + 37 * row) / 720.0F});
  };
  click_row(1);
  click_row(2);
  click_row(2, 0.34F);  // The stage's right arrow.
  click_row(0);
  EXPECT_EQ(sitting.game.describe()["stage"], "finland-02");
}

TEST_F(ModesSlow, ATimeTrialsSecondRunHasTheFirstForAGhost) {
  sitting.choose({"Rally", "Time trial", "Stage", "From a word", "Type the word"});
  sitting->type("Friday");
  sitting.key("enter");
  sitting.choose({"Start"});
  EXPECT_EQ(sitting.game.describe()["stage"], "finland@friday");
  EXPECT_EQ(sitting.game.describe()["ghost"], false);
  sitting->wait_for("results");
  EXPECT_EQ(sitting.game.describe()["subtitle"], "Your first time here");
  sitting.choose({"Drive again"});
  EXPECT_EQ(sitting.game.describe()["ghost"], true);
  play_out();
  EXPECT_EQ(last["rows"][0]["gap"], "+0.00");
}

TEST_F(ModesSlow, TheViewerPausesSeeksBothWaysAndSlowsDown) {
  sitting.choose({"Arcade", "Lap trial"});
  sitting.adjust("Laps", -2);
  sitting.choose({"Start"});
  sitting->wait_for("results");
  sitting.choose({"Watch the replay"});
  const auto shown = [&](const char* field) {
    return sitting.game.describe()[field].get<double>();
  };
  sitting->wait(11);
  const double at_10_s_m = shown("distance_m");
  sitting.key("right");
  EXPECT_EQ(shown("time_s"), 13);
  sitting.key("left");
  EXPECT_EQ(shown("distance_m"), at_10_s_m);
  sitting.key("down");
  sitting->wait(2);
  sitting.key("space");
  sitting->wait(2);
  EXPECT_EQ(shown("time_s"), 11);
  sitting.key("escape");
  EXPECT_EQ(sitting.page(), "results");
}

TEST_F(ModesSlow, ASingleRallyHasTwoServicesAndEndsAmongTheBestResults) {
  sitting.choose({"Rally", "Single rally", "Start"});
  const std::vector<std::string> met = play_out();
  EXPECT_EQ(std::ranges::count(met, "service"), 2);
  EXPECT_EQ(std::ranges::count(met, "rally-ranking"), 4);
  ASSERT_EQ(archive().records->events.size(), 1);
  EXPECT_EQ(archive().records->events[0].award.event, "finland");
  EXPECT_EQ(last_exhibit.podium_place, 1);
  EXPECT_EQ(last["rows"].size(), 16);
}

TEST_F(ModesSlow, AChampionshipGoesOnFromItsSaveToTheClosingSceneAndAPrize) {
  sitting.choose({"Rally", "Championship", "Start", "Main menu"});
  sitting.game.front().archive.seasons.change([](Seasons& seasons) {
    seasons.all[0].rally = seasons.all[0].rally_count() - 1;
    seasons.all[0].progress.leg = 4;
  });
  sitting.choose({"Continue championship"});
  EXPECT_THAT(play_out(),
              testing::ElementsAre("service", "results", "stage-ranking", "rally-ranking", "points",
                                   "championship-table", "prizes", "closing"));
  EXPECT_EQ(last["title"], "Champion");
  EXPECT_EQ(last_exhibit.podium_place, 1);
  sitting.choose({"Rally", "Championship", "Car", "Arvo Courier"});
  EXPECT_EQ(archive().profiles->drivers[0].car, "courier");
}

TEST_F(ModesSlow, ASuperSpecialIsLedByTheQuickerLaneAndItsResultNamesTheOther) {
  sitting.game.front().plan.stage = "japan-11";
  sitting.choose({"Drive"});
  sitting->wait(40);
  const Json cars = sitting.game.describe()["cars"];
  EXPECT_GT(cars[1]["distance_m"], cars[0]["distance_m"]) << "its lane starts further on";
  EXPECT_EQ(cars[0]["place"], 1);
  EXPECT_EQ(cars[1]["place"], 2);
  const std::string rival = cars[1]["driver"];
  sitting->wait_for("results");
  const Json results = sitting.game.describe();
  EXPECT_EQ(results["facts"]["Against"], rival);
  EXPECT_THAT(results["rows"].back()["gap"], testing::StartsWith("-"));
}

TEST_F(ModesSlow, AChallengeOfFourIsTwoRounds) {
  sitting.choose({"Rally", "Challenge", "Start"});
  EXPECT_THAT(play_out(), testing::ElementsAre("results", "round", "results", "round"));
  EXPECT_EQ(last["rows"][0]["name"], "Driver");
  EXPECT_TRUE(archive().records->stages.empty());
}

TEST_F(ModesSlow, AnArcadeChampionshipIsThreeRacesOfSix) {
  sitting.choose({"Arcade", "Arcade championship", "Start"});
  EXPECT_EQ(std::ranges::count(play_out(), "championship-table"), 3);
  EXPECT_EQ(archive().records->best_laps.size(), 3);
}

TEST_F(ModesSlow, TwoPlayersDuelForLapPointsAndThreeTakeTurns) {
  sitting.choose({"Arcade", "Quick race"});
  sitting.adjust("Players", 1);
  sitting.adjust("Computer cars", 1);
  sitting.adjust("Variant", 1);
  sitting.adjust("Points", -2);
  sitting.choose({"Start"});
  EXPECT_EQ(sitting.game.describe()["players"], 2);
  EXPECT_THAT(play_out(), testing::ElementsAre("results", "results", "race-ranking"));

  sitting.choose({"Rally", "Time trial"});
  sitting.adjust("Players", 1);
  sitting.choose({"Start"});
  EXPECT_EQ(std::ranges::count(play_out(), "results"), 3);
  EXPECT_EQ(last["rows"].size(), 3);
}

TEST_F(ModesSlow, ACheatsWordIsNoDriverAndARunWithItSetsNoRecord) {
  sitting.choose({"Drivers", "New driver"});
  sitting->type("Moon Walk");
  sitting.key("enter");
  EXPECT_THAT(sitting.notices(), HasSubstr("Low gravity: On"));
  EXPECT_EQ(archive().profiles->drivers.size(), 1);
  sitting.key("escape");
  sitting.choose({"Arcade", "Lap trial", "Start"});
  play_out();
  EXPECT_TRUE(archive().records->stages.empty());
}

TEST_F(ModesSlow, ARenamedDriverKeepsRecordsAndChampionshipAndARemovedOneOnlyRecords) {
  const auto enter_name = [&](const char* item, const std::string& name) {
    sitting.choose({item});
    sitting->type(name);
    sitting.key("enter");
  };
  sitting.choose({"Rally", "Championship", "Start", "Race"});
  sitting->wait_for("results");
  sitting.choose({"Main menu", "Drivers"});
  enter_name("Rename", "Ann");
  const auto reopened = [&] { return Archive(storage, {}, {}); };
  EXPECT_EQ(reopened().profiles->of("Ann").stages_finished, 1);
  EXPECT_EQ(reopened().records->stages.at(0).driver, "Ann");
  EXPECT_EQ(reopened().seasons->all.at(0).owner(), "Ann");
  EXPECT_FALSE(reopened().knows_driver("Driver"));

  enter_name("New driver", "Bo");
  enter_name("Rename", "Ann");
  EXPECT_THAT(sitting.notices(), HasSubstr("Ann is already a driver"));
  sitting.choose({"Ann", "Remove", "No"});
  EXPECT_EQ(reopened().profiles->drivers.size(), 2);
  sitting.choose({"Remove", "Yes"});
  EXPECT_THAT(sitting.game.describe()["items"],
              testing::ElementsAre("Bo", "New driver", "Medals", "Extras", "Rename"));
  EXPECT_TRUE(reopened().seasons->all.empty());
  EXPECT_EQ(reopened().records->stages.at(0).driver, "Ann");
}

TEST_F(ModesSlow, AReplayIsDeletedOnlyWhenAskedTwiceAndNeverARecords) {
  sitting.choose({"Drive"});
  play_out();
  sitting.choose({"Replays", "Kuusijärvi", "Delete", "No"});
  EXPECT_EQ(archive().replays().size(), 1);
  sitting.choose({"Delete", "Yes"});
  EXPECT_THAT(sitting.game.describe()["items"], testing::ElementsAre("None yet"));
  sitting.key("escape");
  sitting.choose({"Records", "Best times", "Kuusijärvi", "Check"});
  EXPECT_THAT(sitting.notices(), HasSubstr("It holds"));
  EXPECT_THAT(sitting.game.describe()["items"], testing::Not(testing::Contains("Delete")));
}

TEST_F(ModesSlow, LeavingARallyThatIsUnderWayIsAskedFirst) {
  sitting.choose({"Rally", "Single rally", "Start", "Race"});
  sitting->wait_for("results");
  sitting.choose({"Main menu", "No"});
  EXPECT_EQ(sitting.page(), "results");
  sitting.choose({"Continue", "Continue", "Continue"});
  sitting.key("escape");
  sitting.choose({"Quit"});
  EXPECT_EQ(sitting.page(), "leave");
  sitting.choose({"No", "Main menu", "Yes"});
  EXPECT_EQ(sitting.page(), "main");
}

TEST_F(ModesSlow, ASingleStageTakesThePlayersOwnSetUp) {
  sitting.choose({"Rally", "Single stage", "Set-up"});
  sitting.adjust("Gearing", 2);
  const Page page = sitting.game.front().menus.page();
  EXPECT_EQ(page.items[index_of(Adjustment::gearing)].level_word, "Long 2");
  EXPECT_EQ(page.items[index_of(Adjustment::suspension)].level_word, "Standard");
  sitting.key("escape");
  sitting.choose({"Start"});
  EXPECT_EQ(sitting.game.race()->setup().entries[0].setup.gearing, Gearing::longest);
}

TEST_F(ModesSlow, ChangingALapTrialsGearingKeepsTheTyresThatSuitItsCircuit) {
  sitting.choose({"Arcade", "Lap trial", "Circuit", "Circuit du Maquis", "Set-up"});
  sitting.adjust("Gearing", 1);
  sitting.key("escape");
  sitting.choose({"Start"});
  EXPECT_EQ(sitting.game.race()->setup().entries[0].setup.tyre, Tyre::dry_tarmac);
}

TEST_F(ModesSlow, AnArcadeFieldIsOfThePlayersKindOfCar) {
  sitting.choose({"Arcade", "Quick race", "Car", "Arvo Courier", "Start"});
  const auto& entries = sitting.game.race()->setup().entries;
  EXPECT_GE(std::ranges::count(entries, "courier", &Entry::car), 2);
  for (const Entry& entry : entries)
    EXPECT_EQ(entry.spec.four_wheel_drive(), entries[0].spec.four_wheel_drive());
}

TEST_F(ModesSlow, AnIdleTitleShowsADemonstrationUntilAKeyIsPressed) {
  sitting->wait(31);
  EXPECT_EQ(sitting.page(), "demonstration");
  sitting.key("enter");
  EXPECT_EQ(sitting.page(), "main");
}

TEST_F(ModesSlow, AChampionshipWhoseDiscIsGoneIsToldOfAndLeftAsItIs) {
  sitting.choose({"Rally", "Championship", "Start", "Main menu"});
  sitting.game.front().archive.seasons.change(
      [](Seasons& seasons) { seasons.all[0].from_disc = true; });
  const auto before = storage.files;
  sitting.choose({"Continue championship"});
  EXPECT_THAT(sitting.notices(), HasSubstr("disc"));
  EXPECT_EQ(storage.files, before);
}

TEST_F(ModesSlow, AChampionshipWhoseCarIsGoneIsToldOfAndLeftAsItIs) {
  sitting.choose({"Rally", "Championship", "Start", "Main menu"});
  sitting.game.front().archive.seasons.change(
      [](Seasons& seasons) { seasons.all[0].party.crews[0].car = "cmr2:205"; });
  const auto before = storage.files;
  sitting.choose({"Continue championship"});
  EXPECT_THAT(sitting.notices(), HasSubstr("cmr2:205, is not here"));
  EXPECT_EQ(storage.files, before);
}

}  // namespace hairpin
