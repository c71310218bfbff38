#include <gtest/gtest.h>

#include "content/stage/call_parser.h"
#include "core/math/floats.h"
#include "game/recce.h"
#include "game/replay/verify.h"
#include "support/headless_game.h"
#include "support/testing.h"
#include "ui/pages/share_pages.h"

namespace hairpin {
namespace {

constexpr const char* tiny_stage =
    "name = \"Tiny\"\ncountry = \"kenya\"\nnotes = \"150, four left, 100, three right, 60\"\n";

/// One copy of the game, with its own folder and clipboard.
struct SharingCopy {
  explicit SharingCopy(const std::string& own_stage = {}) {
    if (!own_stage.empty()) storage.replace("stages/tiny.toml", own_stage);
    game.emplace(storage);
    menu().copy_text = [this](const std::string& text) { clipboard = text; };
    if (!own_stage.empty()) game->app.session().selection.stage = "my:tiny.toml";
  }

  ui::MenuContext& menu() { return game->app.menu_context(); }
  HeadlessGame* operator->() { return &*game; }
  app::ScriptedInput& input() { return *game->input; }
  [[nodiscard]] app::Json shown() const { return game->app.describe(); }
  void finish() {
    game->app.driver_override.autopilot = true;
    input().wait_for("results");
  }
  void drive_time_trial() {
    game->choose({"Rally", "Time trial", "Start"});
    finish();
  }
  std::vector<std::string> calls() {
    std::vector<std::string> texts;
    for (const content::PaceNote& note : game->app.race()->notes_for(0))
      texts.push_back(content::text_of(note));
    return texts;
  }

  MemoryStorage storage;
  std::string clipboard;
  std::optional<HeadlessGame> game;
};

TEST(SharingSlow, ACodeHandsOverAStageAndAGhostWhichCanBeKeptAndSentBack) {
  SharingCopy ann(tiny_stage);
  ann.drive_time_trial();
  const std::string time = ann.shown()["title"];
  ann->choose({"Share"});
  ASSERT_TRUE(ann.clipboard.starts_with("hp1-"));

  SharingCopy ben("country = \"uk\"\nnotes = \"200\"\n");
  ben.input().paste("try \"" + ann.clipboard + "\".");
  EXPECT_EQ(ben.shown()["facts"]["Time to beat"], time);
  EXPECT_EQ(ben.storage.list("stages").size(), 1);
  ben->key("enter");
  ben.input().wait(1);
  EXPECT_EQ(ben.shown()["ghost"], true);
  const game::Replay& ghost = *ben->app.race()->ghosts.at(0).replay;
  EXPECT_TRUE(
      game::verify(ghost, game::ReplayAssets(ghost, ben->app.session().content_index.provider))
          .valid);
  ben.finish();
  ben->choose({"Keep the stage", "Share"});
  EXPECT_EQ(ben.storage.read("stages/tiny-2.toml"), tiny_stage);
  EXPECT_NE(ben.storage.read("stages/tiny.toml"), tiny_stage);

  ann->choose({"Done"});
  ann.input().paste(ben.clipboard);
  EXPECT_EQ(ann.shown()["focused"], "Race the ghost");
}

TEST(SharingSlow, ARunWhoseStageHasChangedGoesAsAFileWithItsOwnRoad) {
  SharingCopy ann(tiny_stage);
  ann.drive_time_trial();
  ann.storage.replace("stages/tiny.toml", "country = \"kenya\"\nnotes = \"300\"\n");
  ann->choose({"Main menu", "Replays"});
  const app::Json list = ann.shown();
  EXPECT_TRUE(
      list["values"][0].get<std::string>().ends_with(list["facts"]["Time"].get<std::string>()));
  EXPECT_EQ(list["facts"]["Standing"], "Record");
  ann->choose({"Tiny", "Share"});
  EXPECT_EQ(ann.clipboard, "");

  SharingCopy ben;
  ui::receive_share(ben.menu(), ann.storage.read("shared/tiny.hairpin-share").value(), "file");
  ben->choose({"Race the ghost"});
  EXPECT_EQ(ben->app.race()->stage().drive_hash(),
            ben->app.race()->ghosts.at(0).replay->drive_hash);
}

TEST(SharingSlow, ThePageGivesALinkAndARouteIsNotSent) {
  SharingCopy ann(tiny_stage);
  ann.menu().download = [](const std::string&, std::string_view) {};
  ann.menu().page_address = "http://localhost:8000";
  ui::share_stage(ann.menu(), "my:tiny.toml");
  EXPECT_TRUE(ann.clipboard.starts_with("http://localhost:8000/#hp1-"));
  ann->choose({"Done"});
  ann.input().paste(ann.clipboard.substr(0, 60));
  EXPECT_NE(ann->notices().find("cut short"), std::string::npos);
  ann.input().paste(ann.clipboard);
  ann->choose({"Drive it"});
  EXPECT_EQ(ann.shown()["stage"], "shared:tiny.toml");

  ann.storage.replace("roads/home.gpx", "<gpx/>");
  ui::share_stage(ann.menu(), "my:home.gpx");
  EXPECT_NE(ann->notices().find("it is not sent"), std::string::npos);
}

TEST(SharingSlow, AnEditedStageGoesWithTheBestRunOnItsPresentRoad) {
  SharingCopy ann("country = \"kenya\"\nnotes = \"100\"\n");
  ann.drive_time_trial();
  ann->choose({"Main menu"});
  ann.storage.replace("stages/tiny.toml", "country = \"kenya\"\nnotes = \"200\"\n");
  ann.drive_time_trial();
  const std::string time = ann.shown()["title"];
  ui::share_stage(ann.menu(), "my:tiny.toml");
  EXPECT_THAT(ann.shown()["facts"]["Ghost"].get<std::string>(), testing::StartsWith(time));
}

TEST(SharingSlow, AKeptStageNeverTakesTheIdOfOneOfYourOwn) {
  SharingCopy ben;
  const std::string own = "country = \"uk\"\nnotes = \"200\"\n";
  ben.storage.replace("stages/Tiny.toml", own);
  ben.storage.replace("roads/tiny-2.toml", own);
  ben.input().paste(importer::encode_share_code({.stage = "tiny", .stage_text = tiny_stage}));
  ben->choose({"Keep it"});
  EXPECT_EQ(ben->app.session().selection.stage, "my:tiny-3.toml");
  EXPECT_EQ(ben.storage.read("stages/tiny-3.toml"), tiny_stage);
}

TEST(Recce, NotesThatAnotherCopySavedGoToTheBackups) {
  MemoryStorage storage;
  storage.replace("stages/tiny.toml", tiny_stage);
  const auto stage = std::make_shared<const content::Stage>(
      importer::ContentRegistry({}, {}, &storage).load_stage("my:tiny.toml"));
  game::NoteStore store(storage, [](const std::string& why) { ADD_FAILURE() << why; });
  game::Recce first(stage, store), second(stage, store);
  first.add({20, "care"});
  first.add({40, "jump"});
  EXPECT_TRUE(storage.list("backups/notes").empty());
  second.remove();
  EXPECT_EQ(storage.read(storage.list("backups/notes").at(0)), first.book().text());
  EXPECT_EQ(store.find(second.book().road), second.book());
}

TEST(RecceSlow, ChangedCallsAreReadInOtherModesAndLeaveTheRunAlone) {
  SharingCopy ann(tiny_stage);
  ann->choose({"Rally", "Time trial", "Start"});
  const std::vector<std::string> usual = ann.calls();
  const Fixed usual_due_m = ann->app.race()->notes_for(0).front().due_m;
  ann.finish();
  const std::string time = ann.shown()["title"];
  const std::string records = ann.storage.read("records.toml").value();
  const std::size_t replays = ann->app.session().save_data.replays().size();

  ann->choose({"Main menu", "Rally", "Recce", "Start"});
  ann.input().wait(8);
  EXPECT_NEAR(ann.shown()["cars"][0]["speed"].get<double>(),
              70 / 3.6 / to_double(content::classic_speedometer_scale), 1.5);
  ann->key("escape");
  ann->adjust("Timing", -3);
  ann->choose({"Wording", "Type it"});
  ann.input().type("caution 2 lefft");
  ann->key("enter");
  EXPECT_NE(ann->notices().find("did you mean"), std::string::npos);
  for (int letters = 0; letters < 2; ++letters) ann->key("backspace");
  ann.input().type("t");
  ann->key("enter");
  ann->adjust("Don't cut", 1);
  ann->key("escape");
  ann->choose({"Drive up to it"});
  ann.input().wait(7);
  EXPECT_EQ(ann.shown()["call"], "caution two left dont cut");
  ann.input().wait_for("recce");
  ann->choose({"Delete it", "Share the notes", "Main menu"});
  EXPECT_EQ(ann->app.session().save_data.replays().size(), replays);

  ann->choose({"Rally", "Time trial", "Start"});
  EXPECT_EQ(ann.calls().size(), usual.size() - 1);
  EXPECT_EQ(ann.calls().front(), "caution two left dont cut");
  EXPECT_NEAR(to_double(usual_due_m - ann->app.race()->notes_for(0).front().due_m), 30, 4);
  ann.finish();
  EXPECT_EQ(ann.shown()["title"], time);
  EXPECT_EQ(ann.storage.read("records.toml"), records);

  SharingCopy ben(tiny_stage);
  ben.input().paste(ann.storage.read("shared/tiny-notes.txt").value());
  ben->choose({"Yes", "Rally", "Recce"});
  EXPECT_EQ(ben.shown()["facts"]["Pace notes"], "Yours");
  ben->adjust("Direction", 1);
  EXPECT_EQ(ben.shown()["facts"]["Pace notes"], "The stage's own");
  ben->adjust("Direction", 1);
  ben->choose({"Reset the notes", "Yes"});
  EXPECT_TRUE(ben.storage.list("notes").empty());
  EXPECT_EQ(ben.storage.list("backups/notes").size(), 1);
}

TEST(RecceSlow, EveryGeneratedCallCanBeWrittenAndReadBack) {
  const importer::ContentRegistry registry;
  for (const char* id : {"france-02#reverse", "uk-06", "examples/stages/journey.toml"}) {
    const content::Route route = registry.load_stage(id).route;
    // The menus find a stage's notes by its outline.
    EXPECT_EQ(content::road_hash(registry.outline(id).route), content::road_hash(route));
    for (const content::PaceNote& note : route.notes)
      EXPECT_EQ(text_of(content::parse_call(text_of(note))), text_of(note));
    const content::NoteBook book = content::NoteBook::of(route, id);
    EXPECT_FALSE(book.calls.empty());
    EXPECT_EQ(content::NoteBook::read(book.text(), id).text(), book.text());
  }
}

}  // namespace
}  // namespace hairpin
