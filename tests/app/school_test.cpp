#include "core/io/files.h"
#include "support/headless_game.h"
#include "support/testing.h"

namespace hairpin::app {

using testing::HasSubstr;

class SchoolMenusSlow : public testing::Test {
 protected:
  [[nodiscard]] std::string shown(const char* field) const { return game.app.describe()[field]; }
  [[nodiscard]] std::string value_of(const std::string& label) const {
    const Json dump = game.app.describe();
    const auto labels = dump["items"].get<std::vector<std::string>>();
    return dump["values"].at(std::ranges::find(labels, label) - labels.begin());
  }
  static std::string first_page_with(Storage& folder) {
    Application started({}, folder, 1);
    started.welcome_new_player();
    return started.menu_context().menus.page().id;
  }

  MemoryStorage storage;
  HeadlessGame game{storage};
};

TEST_F(SchoolMenusSlow, TheFirstStartCanBeSkippedLeadsToTheFirstDriveAndComesOnlyOnce) {
  game.app.welcome_new_player();
  game.key("escape");
  EXPECT_EQ(game.page(), "driving");
  EXPECT_EQ(shown("stage"), "finland-01");
  game.key("escape");
  game.choose({"Main menu"});

  game.app.welcome_new_player();
  game.key("enter");
  game->type("Åsa");
  game.key("enter");
  game.choose({"Simulation", "Take the first drive"});
  const Json dump = game.app.describe();
  EXPECT_EQ(dump["cars"][0]["driver"], "Åsa");
  EXPECT_EQ(dump["handling"], "simulation");
  EXPECT_THAT(shown("tip"), HasSubstr("Hold [Up] to go"));
  game->press(input::PadButton::b);
  EXPECT_THAT(shown("tip"), HasSubstr("trigger] to go")) << "it names the device in use";
  game.app.driver_override.autopilot = true;
  game->wait(9);
  EXPECT_THAT(shown("tip"), HasSubstr("SIX is the fastest"));
  game.key("escape");
  game.choose({"All lessons"});
  EXPECT_EQ(shown("focused"), "First drive");

  EXPECT_EQ(first_page_with(storage), "main");
  MemoryStorage of_earlier_release;
  of_earlier_release.files["profiles.toml"] = read_file("tests/golden/profiles-1.toml");
  EXPECT_EQ(first_page_with(of_earlier_release), "main");
}

TEST_F(SchoolMenusSlow, TheWelcomeComesBackUntilItIsAnsweredOrSkipped) {
  EXPECT_EQ(first_page_with(storage), "welcome") << "the first launch went elsewhere";
  game.app.welcome_new_player();
  EXPECT_EQ(first_page_with(storage), "welcome") << "it was closed unanswered";
  game.choose({"Main menu"});
  EXPECT_EQ(first_page_with(storage), "main");

  MemoryStorage with_settings;
  with_settings.files["settings.toml"] = read_file("tests/golden/settings-1.toml");
  EXPECT_EQ(first_page_with(with_settings), "main");
}

TEST_F(SchoolMenusSlow, ALessonIsShownDrivenRetriedAndSavedForThatDriverAndHandling) {
  game.app.menu_context().settings.rewind = true;
  game.choose({"Rally school", "Braking", "Watch the demonstration"});
  game->wait(3);
  EXPECT_EQ(game.page(), "lesson-demonstration");
  EXPECT_GT(game.app.describe()["cars"][0]["speed"], 10);
  game.key("space");
  game.choose({"Start"});
  EXPECT_EQ(game.app.describe()["ghost"], true);
  game.app.driver_override.autopilot = true;
  game->wait(9);
  for (const bool rewinds : {true, false}) {
    game->hold(input::key_named("z").value(), rewinds);
    game->wait(1);
  }
  game->wait_for("lesson-results");
  EXPECT_EQ(shown("title"), "Practice run");
  EXPECT_TRUE(game.app.session().profile().lessons.empty());

  game.key("backspace");
  EXPECT_EQ(shown("lesson"), "braking");
  EXPECT_GT(game.app.describe()["time_s"], -1.5) << "the countdown is short";
  game->wait_for("lesson-results");
  EXPECT_EQ(shown("title"), "Platinum");
  EXPECT_TRUE(game.app.session().save_data.records->stages.empty());
  game.key("enter");
  EXPECT_EQ(shown("title"), "The notes");
  game.key("escape");
  EXPECT_EQ(value_of("Braking"), "Platinum");
  game.adjust("Handling", 1);
  EXPECT_EQ(value_of("Braking"), "");
  game.adjust("Handling", 1);

  game.key("escape");
  EXPECT_EQ(value_of("Rally school"), "1 of 12 passed");
  EXPECT_EQ(Application({}, storage, 1).session().profile().lessons.size(), 1);
  game.choose({"Drivers", "New driver"});
  game->type("Bo");
  game.key("enter");
  EXPECT_TRUE(game.app.session().profile().lessons.empty());
}

}  // namespace hairpin::app
