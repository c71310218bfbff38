#include <gtest/gtest.h>

#include <set>

#include "app/photo/photo_input.h"
#include "support/headless_game.h"
#include "ui/hud/captions.h"
#include "ui/hud/hud.h"

namespace hairpin {
namespace {

TEST(AccessibilitySlow, MenuKeysAndButtonsCanBeChangedAndAreRemembered) {
  MemoryStorage storage;
  HeadlessGame game(storage);
  game.choose({"Options", "Controls", "Menus and replays", "Down"});
  game.key("s");
  game.choose({"Choose"});
  game->press(input::PadButton::b);
  const int focus = game.app.describe()["focus"];
  game.key("s");
  game.key("down");
  EXPECT_EQ(game.app.describe()["focus"], focus + 2);
  // Back has taken A in exchange.
  game->press(input::PadButton::a);
  EXPECT_EQ(game.page(), "controls");
  game->press(input::PadButton::b);
  EXPECT_EQ(game.page(), "menu-controls");
  const ui::Settings saved =
      ui::Settings::read(TomlValue::parse(storage.read("settings.toml").value(), "settings"),
                         [](const std::string& warning) { ADD_FAILURE() << warning; });
  EXPECT_EQ(saved.menu_bindings, game.app.menu_context().settings.menu_bindings);
  EXPECT_NE(saved.menu_bindings, input::MenuBindings::defaults());
}

TEST(Accessibility, ALetterThatMovesTheFocusOnlyTypesInAText) {
  input::MenuBindings bindings = input::MenuBindings::defaults();
  const std::size_t letter = input::key_named("s").value();
  bindings.rebind(input::MenuAction::down, {.index = letter});
  input::DeviceState devices;
  devices.keys_pressed.set(letter);
  EXPECT_EQ(input::MenuInput().read(devices, {}, bindings, false).down, 1);
  EXPECT_EQ(input::MenuInput().read(devices, {}, bindings, true).down, 0);
}

TEST(Accessibility, ThePhotoModeHasItsOwnKeysWhichTakePrecedence) {
  input::MenuBindings bindings = input::MenuBindings::defaults();
  const std::size_t letter = input::key_named("t").value();
  bindings.rebind(input::MenuAction::down, {.index = letter});
  bindings.rebind(input::MenuAction::photo_forward, {.index = letter});
  input::DeviceState devices;
  devices.keys_pressed.set(letter);
  const app::PhotoCommands commands = app::PhotoInput().read(devices, {}, bindings);
  EXPECT_EQ(commands.move, glm::vec3(0, 0, 1));
  EXPECT_EQ(commands.menu.down, 0);
  EXPECT_EQ(input::MenuInput().read(devices, {}, bindings).down, 1);
}

TEST(AccessibilitySlow, CaptionsGiveTheCountdownTheCallsAndTheRemarks) {
  MemoryStorage storage;
  storage.replace("stages/a.toml", "country = \"kenya\"\nnotes = \"150, three left, 100\"\n");
  HeadlessGame game(storage, {.stage = "my:a.toml"});
  game.app.driver_override.autopilot = true;
  game.app.menu_context().settings.captions = ui::CaptionChoice::speech;
  std::set<std::string> seen;
  for (int looks = 0; looks < 200 && game.page() == "driving"; ++looks, game->wait(0.4)) {
    const app::Json shown = game.app.describe();
    for (const std::string line : shown["captions"]) seen.insert(line);
  }
  for (const char* line : {"3", "Go!", "And over the finish."})
    EXPECT_TRUE(seen.contains(line)) << line;
  EXPECT_TRUE(std::ranges::any_of(seen, [](const std::string& line) {
    return lower_case(line).find("three left") != std::string::npos;
  }));
}

TEST(Accessibility, CaptionsNameAnImpactAndTheSideOfANearbyCarForAWhile) {
  view::RaceView race;
  race.contact = true;
  race.cars = {{}, {.position{-2.5F, 0, 1}}};
  race.events = {{.kind = content::Event::Kind::hit, .strength = 1_fx}};
  ui::Captions captions;
  captions.follow(race, 0, false);
  EXPECT_EQ(captions.lines(ui::CaptionChoice::all),
            std::vector<std::string>{"[Heavy impact] [Car on the left]"});
  EXPECT_TRUE(captions.lines(ui::CaptionChoice::speech).empty());
  race.events.clear();
  race.time_cs = 200;
  captions.follow(race, 0, true);
  EXPECT_EQ(captions.lines(ui::CaptionChoice::all), std::vector<std::string>{"[Car on the right]"});
}

TEST(Accessibility, TheHudGrowsOnlyAsFarAsItsViewHasRoom) {
  const ui::Settings largest{.hud_scale_percent = 150};
  EXPECT_FLOAT_EQ(ui::chosen_hud_scale(largest, {1280, 720}), 1.5F);
  EXPECT_LT(ui::chosen_hud_scale(largest, {960, 720}), 1.2F);
  EXPECT_FLOAT_EQ(ui::chosen_hud_scale(largest, {640, 360}), 1);
}

}  // namespace
}  // namespace hairpin
