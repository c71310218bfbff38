#include "app/received_shares.h"
#include "support/dash_stage.h"
#include "support/headless_game.h"
#include "support/testing.h"

namespace hairpin::app {
namespace {

/// The car waits on the line for `late_s`, so that the run is that much slower.
void finish_late(HeadlessGame& game, double late_s) {
  game.app.driver_override.autopilot = false;
  game->wait(late_s - game.app.describe()["time_s"].get<double>());
  game.app.driver_override.autopilot = true;
  game->wait_for("results");
}

void start_on_dash(HeadlessGame& game, const char* mode) {
  game.app.session().selection.stage = "my:dash.toml";
  game.choose({"Rally", mode, "Start"});
}

std::string shown_text(const HeadlessGame& game, const char* path) {
  return game.app.describe().value(Json::json_pointer(path), "");
}

std::string code_from_ann() {
  MemoryStorage storage = storage_with_dash();
  HeadlessGame ann(storage);
  std::string code;
  ann.app.menu_context().copy_text = [&code](const std::string& text) { code = text; };
  ann.app.session().save_data.rename_driver(ann.app.session().profile().name, "Ann");
  start_on_dash(ann, "Time trial");
  finish_late(ann, 1);
  ann.choose({"Share"});
  return code;
}

TEST(FriendsChallengeSlow, ItIsListedAfterARestartIsTheTargetAndHasAWinner) {
  const std::string code = code_from_ann();
  MemoryStorage storage;
  {
    HeadlessGame ben(storage);
    ben->paste(code);
    ben->paste(code);
  }
  EXPECT_EQ(storage.list("received").size(), 1);
  HeadlessGame ben(storage);
  ben.choose({"Rally", "From a friend"});
  EXPECT_THAT(ben.app.describe()["values"].back(), testing::StartsWith("Ann"));
  ben.choose({"Dash", "Keep it", "Race the ghost"});
  ben->wait(0.1);
  EXPECT_EQ(ben.app.describe()["targets"].size(), 1);
  EXPECT_EQ(shown_text(ben, "/targets/0/name"), "Ann");
  finish_late(ben, 2);
  EXPECT_THAT(shown_text(ben, "/subtitle"), testing::StartsWith("Ann wins by "));
  EXPECT_EQ(shown_text(ben, "/facts/Gaps to"), "Ann");

  ben.choose({"Main menu", "Replays"});
  EXPECT_EQ(ben.app.describe()["items"][0], "Ann: Dash");
  ben.key("escape");
  ben.choose({"Rally", "Time trial", "Stage"});
  EXPECT_THAT(ben.app.describe()["values"].dump(), testing::HasSubstr("\"1 stage\""));
  ben.key("escape");
  ben.choose({"Start"});
  EXPECT_EQ(shown_text(ben, "/targets/0/name"), "Ann") << "the kept stage has her ghost too";
  finish_late(ben, 0);
  EXPECT_THAT(shown_text(ben, "/subtitle"), testing::StartsWith("You beat Ann by "));

  ben.choose({"Main menu", "Rally", "From a friend", "Dash", "Remove from the list", "Yes"});
  EXPECT_EQ(ben.page(), "receive");
  EXPECT_TRUE(storage.list("received").empty());
  EXPECT_EQ(storage.list("stages").size(), 1);
}

TEST(ReceivedShares, OnlyTheNewestStayAndOtherFilesAreLeftAlone) {
  MemoryStorage storage;
  storage.write("received/mine.hairpin-share", "mine");
  ReceivedShares received(storage);
  for (std::size_t number = 0; number <= ReceivedShares::max_files; ++number)
    received.add({.stage = fmt::format("uk@{}", number)}, 1, nullptr);
  const std::vector<std::string> files = received.files();
  ASSERT_EQ(files.size(), ReceivedShares::max_files);
  EXPECT_EQ(received.read(files.front()).stage, "uk@50");
  EXPECT_EQ(received.read(files.back()).stage, "uk@1");
  EXPECT_EQ(storage.read("received/mine.hairpin-share"), "mine");
  storage.write(files.front(), "damaged");
  EXPECT_EQ(received.best_run(1, {}), nullptr);
}

TEST(StageResultsSlow, ASlowerRunIsMeasuredAgainstThePlayersBestAndCanBeDrivenAgain) {
  MemoryStorage storage = storage_with_dash();
  HeadlessGame game(storage);
  start_on_dash(game, "Single stage");
  finish_late(game, 0);
  const std::string best = shown_text(game, "/title");
  EXPECT_NE(shown_text(game, "/facts/Gaps to"), "") << "the rival is named";
  game.choose({"Drive again"});
  finish_late(game, 8);
  EXPECT_THAT(shown_text(game, "/subtitle"), testing::EndsWith("s slower than your best"));
  EXPECT_THAT(shown_text(game, "/facts/Your best"), testing::StartsWith(best));
  EXPECT_EQ(shown_text(game, "/facts/Gaps to"), "Your best");
  EXPECT_NEAR(std::stod(game.app.describe()["rows"].back()["gap"].get<std::string>()), 8, 0.5);
  EXPECT_THAT(shown_text(game, "/facts/Medal"), testing::StartsWith("None; your best is "));
  EXPECT_EQ(game.app.describe()["medal"], false);
}

}  // namespace
}  // namespace hairpin::app
