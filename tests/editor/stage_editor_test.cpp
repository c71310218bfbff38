#include <nlohmann/json.hpp>

#include <ctime>

#include "core/jobs.h"
#include "support/headless_game.h"
#include "support/testing.h"
#include "ui/pages/share_pages.h"

namespace hairpin::app {

TEST(StageEditorSlow, AStageIsDrawnTestDrivenSavedAndTimed) {
  MemoryStorage storage;
  HeadlessGame game(storage);
  game.choose({"Stage editor", "New stage"});
  const Json handle = game.app.describe()["extend_handle"];
  const glm::vec2 from(handle[0].get<float>(), handle[1].get<float>());
  game->drag(from, from + glm::vec2(0.05F, 0));
  EXPECT_EQ(game.app.describe()["calls"].size(), 8);
  game.key("z");
  EXPECT_EQ(game.app.describe()["calls"].size(), 6);
  game->press(input::PadButton::back);

  game.app.driver_override.autopilot = true;
  game.choose({"Drive from here"});
  EXPECT_GT(game.car().progress.at_m, 300_fx);
  game->wait_for("editor");
  EXPECT_THAT(game.notices(), testing::HasSubstr("Test drive: 0:"));
  EXPECT_EQ(game.app.describe()["selected"], 7);
  EXPECT_TRUE(storage.list_below("replays").empty());
  EXPECT_FALSE(storage.read("records.toml"));

  game.choose({"Time trial"});
  EXPECT_EQ(game.app.session().content_index.stage_name("my:my-stage.toml"), "My stage");
  EXPECT_LT(game.car().progress.at_m, 0_fx);
  game->wait_for("results");
  EXPECT_TRUE(storage.read("records.toml"));
  game.choose({"Back to the editor"});
  EXPECT_EQ(game.app.describe()["saved"], true);
}

TEST(StageEditorSlow, OnlyAWholeTestDriveOnThisRoadIsSharedAsTheGhost) {
  MemoryStorage storage;
  HeadlessGame game(storage);
  std::string code;
  game.app.menu_context().copy_text = [&](const std::string& text) { code = text; };
  game.app.driver_override.autopilot = true;
  const auto shared_ghost = [&] {
    game.choose({"Share"});
    const std::string ghost = game.app.describe()["facts"]["Ghost"];
    game.choose({"Done"});
    return ghost;
  };
  game.choose({"Stage editor", "New stage"});
  game.key("end");
  game.choose({"Drive from here"});
  game->wait_for("editor");
  EXPECT_EQ(shared_ghost(), "None");
  game.choose({"Test drive"});
  game->wait_for("editor");
  EXPECT_THAT(shared_ghost(), testing::StartsWith("0:"));

  MemoryStorage other_storage;
  HeadlessGame other(other_storage);
  ui::receive_share(other.app.menu_context(), code);
  other.choose({"Race the ghost"});
  EXPECT_EQ(other.page(), "driving");

  game.key("e");
  game.choose({"Share", "Set a time for a ghost"});
  EXPECT_EQ(game.page(), "driving");
}

TEST(StageEditorSlow, WorkOnAPhoneThatWasNeverSavedIsOfferedAfterACrash) {
  MemoryStorage storage;
  HeadlessGame game(storage);
  game.choose({"Stage editor", "New stage"});
  game->resize({390, 844});
  game.app.menu_context().menus.touch_scale = 1;
  game->wait(0.1);
  game->drag({0.1F, 0.96F}, {0.9F, 0.96F});
  game.choose({"three left"});
  MemoryStorage at_crash = storage;
  HeadlessGame next(at_crash);
  EXPECT_THAT(next.app.describe()["values"].dump(), testing::HasSubstr("Unsaved work"));
  next.choose({"Stage editor", "My stage"});
  EXPECT_EQ(next.app.describe()["calls"].back(), "three left");
}

TEST(StageEditorSlow, ItStaysOpenUntilADraftCanBeWritten) {
  struct LockableStorage : MemoryStorage {
    bool is_read_only = false;
    void write(const std::string& name, std::string_view bytes) override {
      if (is_read_only) throw Error("{}: it is read-only", name);
      MemoryStorage::write(name, bytes);
    }
  } storage;
  HeadlessGame game(storage);
  game.choose({"Stage editor", "New stage"});
  storage.is_read_only = true;
  game.key("d");
  game.key("escape");
  game.choose({"Main menu", "Keep as a draft"});
  ASSERT_EQ(game.page(), "editor-unsaved");
  storage.is_read_only = false;
  game.choose({"Keep as a draft"});
  EXPECT_EQ(game.page(), "main");
  EXPECT_EQ(storage.list("drafts").size(), 1);
}

TEST(StageEditorSlow, TheMenusBindingsComeBeforeItsShortcuts) {
  MemoryStorage storage;
  HeadlessGame game(storage);
  game.choose({"Stage editor", "New stage"});
  game.app.menu_context().change_settings([](ui::Settings& settings) {
    using input::InputSource;
    settings.menu_bindings.rebind(input::MenuAction::right, {.index = *input::key_named("d")});
    settings.menu_bindings.rebind(input::MenuAction::confirm,
                                  {InputSource::Kind::button, std::string(InputSource::player_pad),
                                   index_of(input::PadButton::b)});
  });
  const Json before = game.app.describe();
  game.key("d");
  EXPECT_EQ(game.app.describe()["calls"], before["calls"]);
  EXPECT_NE(game.app.describe()["focused"], before["focused"]);
  game->press(input::PadButton::b);
  ASSERT_EQ(game.page(), "editor");
  EXPECT_EQ(game.app.describe()["calls"].size(), before["calls"].size() + 1);
}

/// Prints the CPU time from a change to its whole 3D view, on one core as in a browser.
TEST(StageEditorLong, MeasuresTheTimeToShowAChange) {
  const std::vector<ReservedCore> others(std::max(free_cores() - 1, 0));
  for (const int repeats : {1, 5, 15, 30}) {
    std::string notes;
    for (int repeat = 0; repeat < repeats; ++repeat)
      notes += "100, four right, 70, crest, four left, 100, five left, 70, five right, ";
    MemoryStorage storage;
    storage.files["stages/timed.toml"] = fmt::format("country = 'finland'\nnotes = '{}100'", notes);
    HeadlessGame game(storage, {.quality = gfx::Quality::low});
    game.choose({"Stage editor", "Timed"});
    game.app.builds_scenery = true;
    double total_s = 0, longest_s = 0;
    const auto timed = [&](const auto& work) {
      const std::clock_t before = std::clock();
      work();
      const double taken_s = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
      longest_s = std::max(longest_s, taken_s);
      return taken_s;
    };
    game.app.finish_picture();
    const double edit_s = timed([&] { game.key("e"); });
    for (int frames = 0; game.app.describe()["built"] != true; ++frames) {
      ASSERT_LT(frames, 500);
      total_s += std::max(timed([&] { game->wait(0.02); }), 0.02);
    }
    total_s += edit_s + timed([&] { game.app.finish_picture(); });
    fmt::print("{} m: the map in {:.3f} s, the 3D view in {:.2f} s, longest frame {:.2f} s\n",
               game.app.describe()["length_m"].get<int>(), edit_s, total_s, longest_s);
  }
}

}  // namespace hairpin::app
