#include "core/io/files.h"
#include "game/replay/verify.h"
#include "sim/step.h"
#include "support/headless_game.h"
#include "support/testing.h"

namespace hairpin::app {

using testing::HasSubstr;

/// Leaves a championship in every possible way, and resumes it.
class ResumingSlow : public testing::Test {
 protected:
  static void begin(HeadlessGame& game, int players = 1, bool split = false) {
    game.app.session().selection.players = players;
    game.app.session().selection.split = split;
    game.choose({"Rally", "Championship", "Start"});
    for (int player = 0; player < players; ++player) game.choose({"Race"});
  }
  /// Drives straight ahead until the first car hits something.
  static void crash(HeadlessGame& game) {
    game->hold(input::key_named("up").value(), true);
    for (int steps = 0; game.car().damage == content::Damage(); ++steps) {
      ASSERT_LT(steps, 120 * content::classic_steps_per_second);
      game->wait(0.04);
    }
    game->wait(0.2);
  }
  static std::uint64_t hash_in(const HeadlessGame& game) {
    return sim::state_hash(game.app.race()->state());
  }
  /// Returns a copy of the storage as it would be if the process were killed now.
  MemoryStorage& killed() { return after_kill = storage; }
  [[nodiscard]] game::Season saved() { return game::SaveData(storage, {}, {}).seasons->all.at(0); }

  MemoryStorage storage, after_kill;
};

TEST_F(ResumingSlow, TheMainMenuAndBackLeavesTheRunAsItWasAndWaitsForThePlayer) {
  HeadlessGame game(storage);
  begin(game);
  crash(game);
  game.key("escape");
  const std::uint64_t left = hash_in(game);
  game.choose({"Main menu"});
  game.app.menu_context().change_settings(
      [](ui::Settings& settings) { settings.damped_steering = true; });
  game.choose({"Continue championship"});
  ASSERT_EQ(game.page(), "driving");
  game->wait(2.9);
  EXPECT_EQ(hash_in(game), left);
  game->wait(0.3);
  EXPECT_NE(hash_in(game), left);
  EXPECT_NE(game.car().damage, content::Damage());
}

TEST_F(ResumingSlow, AKillUndoesNoCrashAndUnderASecondOfDriving) {
  HeadlessGame game(storage);
  begin(game);
  crash(game);
  HeadlessGame later(killed());
  later.choose({"Continue championship"});
  EXPECT_NE(later.car().damage, content::Damage());
  EXPECT_GT(later.app.race()->state().step,
            game.app.race()->state().step - content::classic_steps_per_second);
}

TEST_F(ResumingSlow, TwoPlayersWhoCloseTheWindowEndWithOneReplayThatVerifies) {
  std::uint64_t left = 0;
  {
    HeadlessGame game(storage);
    begin(game, 2, true);
    game->hold(input::key_named("w").value(), true);
    game->hold(input::key_named("up").value(), true);
    game->wait(8.3);
    left = hash_in(game);
  }
  HeadlessGame game(storage);
  game.app.driver_override.autopilot = true;
  game.choose({"Continue championship"});
  EXPECT_EQ(hash_in(game), left);
  game->wait_for("results");
  ui::MenuContext& menu = game.app.menu_context();
  ASSERT_EQ(menu.session.save_data.replays().size(), 1);
  const auto replay = menu.session.save_data.replay(menu.session.save_data.replays().front());
  EXPECT_TRUE(
      game::verify(*replay, game::ReplayAssets(*replay, menu.session.content_index.provider))
          .valid);
  EXPECT_EQ(saved().stages_done, 1);
  EXPECT_EQ(saved().progress.run, nullptr);
}

TEST_F(ResumingSlow, ASuperSpecialResumesWithItsRivalAndATurnIsNotDrivenTwice) {
  HeadlessGame game(storage);
  game.app.driver_override.autopilot = true;
  begin(game, 2);
  game.key("escape");
  game.choose({"Main menu"});
  game.app.session().save_data.seasons.change([](game::Seasons& seasons) {
    seasons.all[0].rally = 1;
    seasons.all[0].progress.leg = 4;
  });
  game.choose({"Continue championship"});
  game->wait_for("results");
  game.choose({"Continue", "Continue"});
  game->wait(12);
  game.key("escape");

  HeadlessGame later(killed());
  later.choose({"Continue championship"});
  EXPECT_EQ(later.app.describe()["cars"][0]["driver"], "Player 2");
  EXPECT_EQ(later.app.describe()["cars"].size(), 2);
  EXPECT_EQ(hash_in(later), hash_in(game));
  const game::RallyProgress& progress = later.app.session().game_mode().season()->progress;
  EXPECT_EQ(progress.driven.size(), 1);
  EXPECT_EQ(progress.raced.size(), 1);
}

TEST_F(ResumingSlow, ARunThatNoLongerHoldsStartsAgainWithItsDamage) {
  HeadlessGame game(storage);
  begin(game);
  crash(game);
  game.key("escape");
  const content::Damage damage = game.car().damage;
  game.choose({"Main menu"});
  game.app.session().save_data.seasons.change(
      [](game::Seasons& seasons) { ++seasons.all[0].seed; });
  game.choose({"Continue championship"});
  EXPECT_THAT(game.notices(), HasSubstr("starts again"));
  EXPECT_LT(game.app.race()->state().step, 0);
  EXPECT_EQ(game.car().damage, damage);
}

TEST_F(ResumingSlow, RestartingTheRallyForgetsTheRunAndANewChampionshipAsksFirst) {
  HeadlessGame game(storage);
  begin(game);
  game->wait(9);
  game.key("escape");
  game.choose({"Main menu", "Rally", "Championship", "Start"});
  EXPECT_EQ(game.page(), "replace-championship");
  game.choose({"Keep it"});
  game.key("escape");
  game.key("escape");
  game.choose({"Continue championship"});
  game.key("escape");
  game.choose({"Restart the rally", "Yes"});
  EXPECT_EQ(game.page(), "service");
  EXPECT_EQ(saved().progress.run, nullptr);
}

TEST_F(ResumingSlow, AServiceKeepsItsWorkAndItsSpentMinutes) {
  HeadlessGame game(storage);
  game.choose({"Rally", "Championship", "Start", "Main menu"});
  game.app.session().save_data.seasons.change([](game::Seasons& seasons) {
    seasons.all[0].progress.cars[0].damage.parts[index_of(content::CarPart::gearbox)] = 0.5_fx;
  });
  game.choose({"Continue championship", "Repairs", "Gearbox"});
  game.key("escape");
  game.choose({"Set-up"});
  game.adjust("Gearing", 2);

  HeadlessGame later(killed());
  later.choose({"Continue championship"});
  EXPECT_THAT(later.app.describe()["subtitle"], HasSubstr("39 minutes left"));
  later.choose({"Race"});
  later.key("escape");
  later.choose({"Main menu", "Continue championship"});
  ASSERT_EQ(later.page(), "driving") << "the service area does not open twice";
  EXPECT_EQ(later.app.race()->setup().entries[0].setup.gearing, content::Gearing::longest);
  EXPECT_EQ(later.car().damage, content::Damage());
}

TEST_F(ResumingSlow, AStaleCopyContinuesFromTheOthersStageAndOneInTheMiddleGivesWay) {
  HeadlessGame stale(storage);
  stale.choose({"Rally", "Championship", "Start", "Main menu"});
  HeadlessGame other(storage);
  other.app.driver_override.autopilot = true;
  other.choose({"Continue championship", "Race"});
  other->wait_for("results");
  const auto before = storage.files;
  stale.choose({"Continue championship"});
  EXPECT_EQ(stale.app.describe()["stage"], "finland-02");
  EXPECT_EQ(storage.files, before);

  stale->wait(7);
  other.choose({"Continue", "Continue", "Continue"});
  EXPECT_EQ(other.page(), "main");
  EXPECT_THAT(other.notices(), HasSubstr("another copy"));
  EXPECT_NE(saved().progress.run, nullptr);
}

TEST_F(ResumingSlow, ACopyThatKnowsOfNoChampionshipAsksBeforeReplacingOne) {
  HeadlessGame stale(storage);
  HeadlessGame other(storage);
  begin(other);
  other->wait(7);
  stale.choose({"Rally", "Championship", "Start"});
  EXPECT_EQ(stale.page(), "replace-championship");
}

TEST_F(ResumingSlow, ADriverGoesOnWithAChampionshipWhoseOwnerIsRemoved) {
  HeadlessGame game(storage);
  game.app.session().change_profile(1, [](game::Profile&) {});
  begin(game, 2, true);
  game.key("escape");
  game.choose({"Main menu", "Drivers", "Remove", "Yes"});
  game.key("escape");
  game.choose({"Continue championship"});
  EXPECT_EQ(game.app.describe()["players"], 2);
}

TEST_F(ResumingSlow, ACarFileIsLockedWithItsClassAndCannotChangeClassOnTheWay) {
  storage.files["cars/mine.toml"] = "name = \"Mine\"\nclass = \"box-arch\"\n";
  HeadlessGame game(storage);
  game.choose({"Rally", "Championship", "Car"});
  const auto row = [&] { return game.app.menu_context().menus.page().items.back(); };
  EXPECT_EQ(row().value, "Win Arcade class 1, Novice");
  EXPECT_THAT(row().help, HasSubstr("class of the Vallone Tempesta"));
  game.app.session().change_profile(
      0, [](game::Profile& profile) { profile.keep_if_best({"arcade-2", ai::Level::novice, 1}); });
  EXPECT_EQ(row().value, "Your own");
  game.choose({"Mine", "Start", "Main menu"});

  storage.files["cars/mine.toml"] = "name = \"Mine\"\nclass = \"wedge\"\n";
  HeadlessGame later(storage);
  later.choose({"Continue championship"});
  EXPECT_THAT(later.notices(), HasSubstr("class = \\\"box-arch\\\""));
  later.choose({"Arcade", "Arcade championship", "Start"});
  EXPECT_EQ(later.app.describe()["cars"][0]["car"], "kestrel");
}

TEST_F(ResumingSlow, AStageThatWasBegunUnderOlderRulesStartsAgainWithItsDamage) {
  storage.files["championship.toml"] = read_file("tests/golden/championship-2.toml");
  HeadlessGame game(storage);
  const auto progress = [&] { return game.app.session().save_data.seasons->all.at(0).progress; };
  ASSERT_EQ(progress().driven.size(), 1);
  ASSERT_TRUE(progress().run);
  game.choose({"Continue championship"});
  EXPECT_THAT(game.notices(), HasSubstr("rules have changed"));
  EXPECT_EQ(game.app.describe()["cars"][0]["driver"], "Driver");
  EXPECT_NE(progress().cars.at(1).damage, content::Damage());
}

}  // namespace hairpin::app
