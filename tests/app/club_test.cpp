#include "app/command.h"
#include "app/running_club.h"
#include "platform/native/threaded_web_client.h"
#include "support/headless_game.h"

namespace hairpin::app {
namespace {

using testing::HasSubstr;

net::WebClient::Response fetch_from_club(const std::string& url, const std::string& body = {}) {
  return *platform::ThreadedWebClient("test", std::launch::deferred).start(url, body)->poll();
}

TEST_F(Command, AClubKeepsAnAcceptedRunWhenItIsKilled) {
  ASSERT_EQ(run("drive circuit-03 --record a.hairpin"), 0);
  std::filesystem::create_directory(scratch / "page");
  write_file(scratch / "page/index.html", std::string(300'000, 'x'));
  std::string address;
  {
    const RunningClub club(scratch / "page/club", fmt::format("--page '{}'", scratch / "page"));
    address = club.address;
    EXPECT_THAT(address, testing::StartsWith("http://127.0.0.1:"));
    EXPECT_EQ(fetch_from_club(address + "/?run=1").body.size(), 300'000);
    EXPECT_EQ(fetch_from_club(address + "/club/club.sqlite").status, 404);
    EXPECT_EQ(fetch_from_club(address + "/api/runs", "nonsense").status, 400);
    EXPECT_THAT(fetch_from_club(address + "/api/runs", std::string(3 << 20, 'x')).status,
                testing::AnyOf(0, 413));
    EXPECT_EQ(json_of("submit a.hairpin --name Ada --club " + address)["place"], 1);
  }
  expect_refusal("board circuit-03 --club " + address, 1, "cannot be reached");

  const RunningClub club(scratch / "page/club");
  const std::string board = "board circuit-03 --club " + club.address;
  EXPECT_EQ(json_of(board)["entries"][0]["name"], "Ada");
  EXPECT_EQ(run("organise --dir page/club --backup copy.sqlite --remove-run 1"), 0) << err;
  EXPECT_EQ(json_of(board)["entries"].size(), 0);
  expect_refusal("submit a.hairpin --name Ada --json --club " + club.address, 1,
                 "removed this run");
  EXPECT_EQ(nlohmann::json::parse(out)["accepted"], false);
  expect_refusal("organise --dir page/club --backup copy.sqlite", 1, "exists already");
  expect_refusal("board home.gpx --club " + club.address, 2, "has no board");
}

TEST_F(CommandSlow, AClubLimitsTheRateOfEachAddress) {
  const RunningClub club(scratch / "club");
  int answered = 0;
  while (answered < 500 && fetch_from_club(club.address + "/api/runs", "x").status == 400)
    ++answered;
  EXPECT_THAT(answered, testing::AllOf(testing::Ge(60), testing::Lt(500)));
  EXPECT_EQ(fetch_from_club(club.address + "/api/club").status, 200);
}

TEST_F(CommandSlow, APlayerJoinsAClubDrivesItsRallyAndRacesAGhost) {
  std::filesystem::create_directories(scratch / "club/events");
  std::filesystem::create_directories(scratch / "club/stages");
  write_file(scratch / "club/stages/lane.toml", "country = 'uk'\nnotes = '200, five left, 200'");
  write_file(scratch / "club/events/cup.toml",
             "name = 'Cup'\nopens = 2020-01-01\ncloses = 2200-01-01\nstages = ['lane.toml']");
  const RunningClub club(scratch / "club");
  MemoryStorage storage;
  platform::ThreadedWebClient web("test", std::launch::deferred);
  HeadlessGame game(storage);
  game.app.enable_clubs(web);
  game.choose({"Club", "Join a club"});
  for (const std::string& text : {club.address + "/club/", std::string("Ada")}) {
    game->type(text);
    game.key("enter");
  }
  game->wait_for("club");
  game->wait(1);
  game.choose({"Cup"});
  game->wait(1);
  game.app.driver_override.autopilot = true;
  game.choose({"Drive stage 1", "Drive"});
  game->wait_for("driving");
  game->wait(8);
  game.key("escape");
  EXPECT_THAT(game.app.describe()["items"].dump(),
              testing::Not(testing::ContainsRegex("again|Restart")));
  game.choose({"Continue"});
  game->wait_for("results");
  game->wait(1);
  EXPECT_THAT(game.notices(), HasSubstr("you are 1st of 1"));
  EXPECT_THAT(fetch_from_club(club.address + "/api/board?event=cup").body,
              HasSubstr("\"pauses\":1"));

  game.choose({"Back to the club", "Cup"});
  game->wait(1);
  EXPECT_THAT(game.app.describe()["items"].dump(), testing::Not(HasSubstr("Drive")));
  game.choose({"1  lane"});
  game->wait(1);
  game.choose({"1  Ada", "Race its ghost"});
  game->wait_for("driving");
  EXPECT_EQ(game.app.race()->ghosts.at(0).replay->setup.entries[0].driver, "Ada");
}

}  // namespace
}  // namespace hairpin::app
