#include "platform/movie.h"
#include "support/disc/synthetic_game.h"
#include "support/disc/synthetic_media.h"
#include "support/headless_game.h"
#include "support/scratch.h"
#include "support/testing.h"

#include "support/disc/synthetic_track.h"

namespace hairpin::app {

using testing::HasSubstr;

/// Sets up the game, and a synthetic CMR2 installation that is not yet in its settings.
class UserDiscSlow : public testing::Test {
 protected:
  void drop() {
    ASSERT_TRUE(game.app.frame({}, {.dropped{install_files(scratch / "CMR2", files)}}));
    game->wait(0.1);
  }

  ScratchFolder scratch;
  MemoryStorage storage;
  HeadlessGame game{storage};
  Members files = synthetic_game();
};

TEST_F(UserDiscSlow, DroppedOnTheWindowItIsRememberedCheckedAndDriven) {
  drop();
  EXPECT_EQ(game.app.describe()["facts"]["Stages"], "1");
  game.choose({"Check it"});
  game->wait_for("disc-checked");
  EXPECT_THAT(storage.files["disc-report.txt"], HasSubstr("10 ok, 0 failed"));

  HeadlessGame later(storage);
  later.app.driver_override.autopilot = true;
  later.choose(
      {"Rally", "Single stage", "Car", "Café 205", "Stage", "From your disc", "Authon", "Start"});
  EXPECT_EQ(later.app.describe()["cars"][0]["car"], "cmr2:205");
  later->wait_for("results");
  later.choose({"Continue"});
  EXPECT_THAT(later.app.describe()["rows"][8]["figure"],
              testing::AnyOf(testing::MatchesRegex("0:39.*"), testing::MatchesRegex("0:40.*")))
      << "the disc's rivals take 40 s";
}

// On Windows, no variable can move the home folder.
#ifndef _WIN32
TEST_F(UserDiscSlow, ItIsFoundInAUsualPlaceAndTheGameStartsWhenItIsGone) {
  const std::string home = std::getenv("HOME") == nullptr ? "/" : std::getenv("HOME");
  setenv(
      "HOME",
      install_files(scratch / "home", {{"Downloads/Rally.iso", SyntheticIso(files).iso}}).c_str(),
      1);
  game.choose({"Your disc", "Rally.iso"});
  setenv("HOME", home.c_str(), 1);
  EXPECT_EQ(game.app.describe()["facts"]["Cars"], "1");

  std::filesystem::remove(scratch / "home/Downloads/Rally.iso");
  HeadlessGame later(storage);
  EXPECT_THAT(later.notices(), HasSubstr("Rally.iso: there is no such folder or image"));
  later.choose({"Your disc", "Forget it"});
  EXPECT_EQ(HeadlessGame(storage).notices(), "[]");
}
#endif

TEST_F(UserDiscSlow, AddingACopyDoesNotForgetOneThatIsNotThereToday) {
  drop();
  std::filesystem::remove_all(scratch / "CMR2");
  HeadlessGame later(storage);
  ASSERT_TRUE(
      later.app.frame({}, {.dropped{install_files(scratch / "Porsche", synthetic_track())}}));
  later->wait(0.1);
  EXPECT_THAT(storage.files["settings.toml"],
              testing::AllOf(HasSubstr("CMR2\""), HasSubstr("Porsche\"")));
}

TEST_F(UserDiscSlow, OneBadStageIsNamedAndTheOthersStayPlayable) {
  files["Game/Tracks/France/fra01hi.bfl"] = files["Game/Tracks/France/Fra02Hi.bfl"].substr(0, 300);
  drop();
  game.key("escape");
  game.choose({"Rally", "Time trial", "Stage", "From your disc", "Ballon", "Start"});
  EXPECT_THAT(game.notices(), HasSubstr("fra01hi.bfl, offset 300: the file is cut short"));
  EXPECT_EQ(game.page(), "time-trial");
  game.choose({"Stage", "From your disc", "Authon", "Start"});
  EXPECT_EQ(game.app.describe()["stage"], "cmr2:fra02");
}

TEST_F(UserDiscSlow, ARallyOpensWithItsMovieAndOurStagesFillItsGaps) {
  if (!platform::Movie::can_play()) GTEST_SKIP() << "this build has no FFmpeg";
  files["Game/Tracks/France/fra01hi.bfl"] = files["Game/Tracks/France/Fra02Hi.bfl"];
  files["CountrySpecific/Europe/FRA.bik"] = synthetic_movie();
  drop();
  game.key("escape");
  game.choose({"Rally", "Single rally"});
  game.adjust("Country", 2);
  game.choose({"Start"});
  EXPECT_THAT(game.notices(), HasSubstr("lacks 92 stages"));
  game->wait(1);
  EXPECT_EQ(game.page(), "movie");
  game.key("space");
  game.choose({"Race"});
  EXPECT_EQ(game.app.describe()["stage"], "cmr2:fra01");
}

TEST(Movies, ABinkHasItsPicturesInTimeAndItsSound) {
  if (!platform::Movie::can_play()) GTEST_SKIP() << "this build has no FFmpeg";
  platform::Movie movie(synthetic_movie(), "a.bik");
  EXPECT_DOUBLE_EQ(movie.seconds(), 2);
  const Rgba red = movie.frame_at(0.97)->at(9, 9);
  EXPECT_GT(red.r, 240 + red.b);
  const Rgba blue = movie.frame_at(1.01)->at(9, 9);
  EXPECT_GT(blue.b, 240 + blue.r);
  EXPECT_EQ(movie.frame_at(2), nullptr);
  ASSERT_EQ(movie.sound()->size(), 1);
  EXPECT_GT(std::ranges::max(movie.sound()->front().samples), 0.001);
  EXPECT_THAT(error_from([] { return platform::Movie("RIFF", "b.bik").seconds(); }),
              HasSubstr("b.bik: this is not a Bink movie"));
}

}  // namespace hairpin::app
