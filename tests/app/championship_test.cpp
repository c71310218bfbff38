#include "core/files.h"
#include "game/replay/verify.h"
#include "sim/step.h"
#include "support/playing.h"
#include "support/testing.h"

namespace hairpin {

using testing::HasSubstr;

/// A championship that is left, by every way out, and taken up again.
class ResumingSlow : public testing::Test {
 protected:
  static void begin(Sitting& sitting, int players = 1, bool split = false) {
    sitting.game.front().plan.players = players;
    sitting.game.front().plan.split = split;
    sitting.choose({"Rally", "Championship", "Start"});
    for (int player = 0; player < players; ++player) sitting.choose({"Race"});
  }
  /// Straight on, until the first car has hit something.
  static void crash(Sitting& sitting) {
    sitting->hold(key_named("up").value(), true);
    for (int steps = 0; sitting.car().damage == Damage(); ++steps) {
      ASSERT_LT(steps, 120 * steps_per_second);
      sitting->wait(0.04);
    }
    sitting->wait(0.2);
  }
  static std::uint64_t hash_in(const Sitting& sitting) {
    return state_hash(sitting.game.race()->state());
  }
  /// The folder as a kill would leave it now.
  MemoryStorage& killed() { return after_kill = storage; }
  [[nodiscard]] Season saved() { return Archive(storage, {}, {}).seasons->all.at(0); }

  MemoryStorage storage, after_kill;
};

TEST_F(ResumingSlow, TheMainMenuAndBackLeavesTheRunAsItWasAndWaitsForThePlayer) {
  Sitting sitting(storage);
  begin(sitting);
  crash(sitting);
  sitting.key("escape");
  const std::uint64_t left = hash_in(sitting);
  sitting.choose({"Main menu"});
  sitting.game.front().change_settings([](Settings& settings) { settings.damped_steering = true; });
  sitting.choose({"Continue championship"});
  ASSERT_EQ(sitting.page(), "driving");
  sitting->wait(2.9);
  EXPECT_EQ(hash_in(sitting), left);
  sitting->wait(0.3);
  EXPECT_NE(hash_in(sitting), left);
  EXPECT_NE(sitting.car().damage, Damage());
}

TEST_F(ResumingSlow, AKillUndoesNoCrashAndUnderASecondOfDriving) {
  Sitting sitting(storage);
  begin(sitting);
  crash(sitting);
  Sitting later(killed());
  later.choose({"Continue championship"});
  EXPECT_NE(later.car().damage, Damage());
  EXPECT_GT(later.game.race()->state().step, sitting.game.race()->state().step - steps_per_second);
}

TEST_F(ResumingSlow, TwoPlayersWhoCloseTheWindowEndWithOneReplayThatVerifies) {
  std::uint64_t left = 0;
  {
    Sitting sitting(storage);
    begin(sitting, 2, true);
    sitting->hold(key_named("w").value(), true);
    sitting->hold(key_named("up").value(), true);
    sitting->wait(8.3);
    left = hash_in(sitting);
  }
  Sitting sitting(storage);
  sitting.game.relief.autopilot = true;
  sitting.choose({"Continue championship"});
  EXPECT_EQ(hash_in(sitting), left);
  sitting->wait_for("results");
  Front& front = sitting.game.front();
  ASSERT_EQ(front.archive.replays().size(), 1);
  const auto replay = front.archive.replay(front.archive.replays().front());
  EXPECT_TRUE(verify(*replay, Venue(*replay, front.directory.catalogue)).valid);
  EXPECT_EQ(saved().stages_done, 1);
  EXPECT_EQ(saved().progress.run, nullptr);
}

TEST_F(ResumingSlow, ASuperSpecialResumesWithItsRivalAndATurnIsNotDrivenTwice) {
  Sitting sitting(storage);
  sitting.game.relief.autopilot = true;
  begin(sitting, 2);
  sitting.key("escape");
  sitting.choose({"Main menu"});
  sitting.game.front().archive.seasons.change([](Seasons& seasons) {
    seasons.all[0].rally = 1;
    seasons.all[0].progress.leg = 4;
  });
  sitting.choose({"Continue championship"});
  sitting->wait_for("results");
  sitting.choose({"Continue", "Continue"});
  sitting->wait(12);
  sitting.key("escape");

  Sitting later(killed());
  later.choose({"Continue championship"});
  EXPECT_EQ(later.game.describe()["cars"][0]["driver"], "Player 2");
  EXPECT_EQ(later.game.describe()["cars"].size(), 2);
  EXPECT_EQ(hash_in(later), hash_in(sitting));
  const RallyProgress& progress = later.game.front().contest->season()->progress;
  EXPECT_EQ(progress.driven.size(), 1);
  EXPECT_EQ(progress.raced.size(), 1);
}

TEST_F(ResumingSlow, ARunThatNoLongerHoldsStartsAgainWithItsDamage) {
  Sitting sitting(storage);
  begin(sitting);
  crash(sitting);
  sitting.key("escape");
  const Damage damage = sitting.car().damage;
  sitting.choose({"Main menu"});
  sitting.game.front().archive.seasons.change([](Seasons& seasons) { ++seasons.all[0].seed; });
  sitting.choose({"Continue championship"});
  EXPECT_THAT(sitting.notices(), HasSubstr("starts again"));
  EXPECT_LT(sitting.game.race()->state().step, 0);
  EXPECT_EQ(sitting.car().damage, damage);
}

TEST_F(ResumingSlow, RestartingTheRallyForgetsTheRunAndANewChampionshipAsksFirst) {
  Sitting sitting(storage);
  begin(sitting);
  sitting->wait(9);
  sitting.key("escape");
  sitting.choose({"Main menu", "Rally", "Championship", "Start"});
  EXPECT_EQ(sitting.page(), "replace-championship");
  sitting.choose({"Keep it"});
  sitting.key("escape");
  sitting.key("escape");
  sitting.choose({"Continue championship"});
  sitting.key("escape");
  sitting.choose({"Restart the rally", "Yes"});
  EXPECT_EQ(sitting.page(), "service");
  EXPECT_EQ(saved().progress.run, nullptr);
}

TEST_F(ResumingSlow, AServiceKeepsItsWorkAndItsSpentMinutes) {
  Sitting sitting(storage);
  sitting.choose({"Rally", "Championship", "Start", "Main menu"});
  sitting.game.front().archive.seasons.change([](Seasons& seasons) {
    seasons.all[0].progress.cars[0].damage.parts[index_of(CarPart::gearbox)] = 0.5_fx;
  });
  sitting.choose({"Continue championship", "Repairs", "Gearbox"});
  sitting.key("escape");
  sitting.choose({"Set-up"});
  sitting.adjust("Gearing", 2);

  Sitting later(killed());
  later.choose({"Continue championship"});
  EXPECT_THAT(later.game.describe()["subtitle"], HasSubstr("39 minutes left"));
  later.choose({"Race"});
  later.key("escape");
  later.choose({"Main menu", "Continue championship"});
  ASSERT_EQ(later.page(), "driving") << "the service area does not open twice";
  EXPECT_EQ(later.game.race()->setup().entries[0].setup.gearing, Gearing::longest);
  EXPECT_EQ(later.car().damage, Damage());
}

TEST_F(ResumingSlow, AStaleCopyContinuesFromTheOthersStageAndOneInTheMiddleGivesWay) {
  Sitting stale(storage);
  stale.choose({"Rally", "Championship", "Start", "Main menu"});
  Sitting other(storage);
  other.game.relief.autopilot = true;
  other.choose({"Continue championship", "Race"});
  other->wait_for("results");
  const auto before = storage.files;
  stale.choose({"Continue championship"});
  EXPECT_EQ(stale.game.describe()["stage"], "finland-02");
  EXPECT_EQ(storage.files, before);

  stale->wait(7);
  other.choose({"Continue", "Continue", "Continue"});
  EXPECT_EQ(other.page(), "main");
  EXPECT_THAT(other.notices(), HasSubstr("another copy"));
  EXPECT_NE(saved().progress.run, nullptr);
}

TEST_F(ResumingSlow, ACopyThatKnowsOfNoChampionshipAsksBeforeReplacingOne) {
  Sitting stale(storage);
  Sitting other(storage);
  begin(other);
  other->wait(7);
  stale.choose({"Rally", "Championship", "Start"});
  EXPECT_EQ(stale.page(), "replace-championship");
}

TEST_F(ResumingSlow, ADriverGoesOnWithAChampionshipWhoseOwnerIsRemoved) {
  Sitting sitting(storage);
  sitting.game.front().change_profile(1, [](Profile&) {});
  begin(sitting, 2, true);
  sitting.key("escape");
  sitting.choose({"Main menu", "Drivers", "Remove", "Yes"});
  sitting.key("escape");
  sitting.choose({"Continue championship"});
  EXPECT_EQ(sitting.game.describe()["players"], 2);
}

TEST_F(ResumingSlow, ACarFileIsLockedWithItsClassAndCannotChangeClassOnTheWay) {
  storage.files["cars/mine.toml"] = "name = \"Mine\"\nclass = \"box-arch\"\n";
  Sitting sitting(storage);
  sitting.choose({"Rally", "Championship", "Car"});
  const auto row = [&] { return sitting.game.front().menus.page().items.back(); };
  EXPECT_EQ(row().value, "Locked");
  EXPECT_THAT(row().help, HasSubstr("class of the Vallone Tempesta"));
  sitting.game.front().change_profile(
      0, [](Profile& profile) { profile.offer({"arcade-2", Difficulty::novice, 1}); });
  EXPECT_EQ(row().value, "Your own");
  sitting.choose({"Mine", "Start", "Main menu"});

  storage.files["cars/mine.toml"] = "name = \"Mine\"\nclass = \"wedge\"\n";
  Sitting later(storage);
  later.choose({"Continue championship"});
  EXPECT_THAT(later.notices(), HasSubstr("class = \\\"box-arch\\\""));
  later.choose({"Arcade", "Arcade championship", "Start"});
  EXPECT_EQ(later.game.describe()["cars"][0]["car"], "kestrel");
}

TEST_F(ResumingSlow, TheGoldenFileOfVersionTwoIsInTheSecondPlayersTurn) {
  const std::string golden = read_file("tests/golden/championship-2.toml");
  storage.files["championship.toml"] = golden;
  Sitting sitting(storage);
  sitting.game.front().archive.seasons.change([](Seasons&) {});
  EXPECT_EQ(storage.files["championship.toml"], golden);
  sitting.choose({"Continue championship"});
  EXPECT_EQ(sitting.game.describe()["cars"][0]["driver"], "Player 2");
  EXPECT_NE(sitting.car().damage, Damage());
}

}  // namespace hairpin
