#include "app/from_options.h"
#include "sim/step.h"
#include "support/headless_game.h"
#include "support/test_rig.h"
#include "support/testing.h"
#include "ui/hud/banner.h"

namespace hairpin::app {

using testing::HasSubstr;

class Playing : public testing::Test {
 protected:
  MemoryStorage storage;
  HeadlessGame game{storage, {.stage = "pad-gravel"}};
};

TEST(Effects, AreTheSameAtAnyFrameRateAndLeaveTheSimulationAlone) {
  const Options options{.stage = "pad-gravel", .driver = DriverKind::autopilot};
  const auto run_at = [&](int frame_ms) {
    MemoryStorage storage;
    HeadlessGame game(storage, options);
    std::vector<glm::vec3> corners;
    for (int ms = 0; ms < 7000; ms += frame_ms) {
      EXPECT_TRUE(game.app.frame(std::chrono::milliseconds(frame_ms), {}));
      corners.clear();
      const gfx::DrawList& view = game.app.picture()[0];
      for (const auto* vertices : {&view.stream_vertices, &view.overlay.vertices})
        std::ranges::transform(*vertices, std::back_inserter(corners), &gfx::Vertex::position);
    }
    return std::pair(sim::state_hash(game.app.race()->state()), corners);
  };
  const auto slow = run_at(200);
  EXPECT_TRUE(slow == run_at(25));
  game::RaceSession unseen = race_session_from_options(options);
  for (unseen.race.start(); unseen.race.state().step < 2 * content::classic_steps_per_second;)
    unseen.race.step();
  EXPECT_EQ(slow.first, sim::state_hash(unseen.race.state()));
}

TEST(SetUp, EachOfTheSevenOptionsChangesARun) {
  const auto end_of_run = [](const Options& options) {
    const game::RaceSession race_session = race_session_from_options(options);
    TestRig rig(*race_session.stage, race_session.race.setup());
    rig.hold(keys(true), 100);
    rig.hold(keys(true, false, 1), 15);
    rig.hold(keys(false, true), 20);
    return rig.car().body.position;
  };
  std::vector<Options> changed(7, {.stage = "pad-gravel"});
  changed[0].tyre = content::Tyre::dry_tarmac;
  changed[1].setup.gearing = content::Gearing::longest;
  changed[2].setup.suspension = changed[3].setup.power_split = changed[4].setup.brake_balance =
      changed[5].setup.brake_power = changed[6].setup.steering_sensitivity = {0};
  const Vec3 standard = end_of_run({.stage = "pad-gravel"});
  for (const Options& options : changed)
    EXPECT_GT(distance(end_of_run(options), standard), 0.1_fx) << &options - changed.data();
}

TEST_F(Playing, KeysDrivePauseRestartAndQuit) {
  game->hold(index_of(input::Key::up), true);
  game->wait(9);
  EXPECT_GT(game.car().progress.at_m, 20_fx);

  game.key("escape");
  const int paused_at = game.app.race()->state().step;
  game.key("r");
  game->wait(2);
  EXPECT_EQ(game.app.race()->state().step, paused_at);
  EXPECT_EQ(game.app.describe()["focus"], 0)
      << "the throttle is still held, and must not scroll the menu";
  game.key("escape");
  game->wait(0.04);
  EXPECT_EQ(game.app.race()->state().step, paused_at + 1);
  EXPECT_EQ(game.car().recovery.phase, sim::Recovery::Phase::none) << "R was pressed in the pause";

  game.key("backspace");
  EXPECT_NEAR(game.app.race()->view().time_cs, -100, 4)
      << "a restart is one press, one frame and one second";
  EXPECT_EQ(game.car().progress.at_m, 0_fx);
  EXPECT_EQ(storage.list("replays/recent").size(), 1) << "a run that is given up is recorded too";

  game.key("escape");
  game.choose({"Quit"});
  EXPECT_TRUE(game->ended());
}

TEST_F(Playing, TheTitleNeverStandsOnATestPad) {
  game.key("escape");
  game.choose({"Main menu"});
  game->wait(31);
  EXPECT_FALSE(game.app.shows_menus()) << "the demonstration has begun";
  EXPECT_EQ(game.app.describe()["stage"], "finland-01");
}

TEST(TwoPlayersSlow, TwoCarsOfOneModelAreToldApartByTheirPaint) {
  MemoryStorage storage;
  HeadlessGame game(storage);
  for (const std::size_t player : {0, 1})
    game.app.session().change_profile(player,
                                      [](game::Profile& profile) { profile.car = "kestrel"; });
  game.choose({"Arcade", "Quick race"});
  game.adjust("Players", 1);
  game.adjust("Computer cars", 1);
  game.choose({"Start"});
  ASSERT_EQ(game.app.describe()["cars"].size(), 2);
  std::vector<std::vector<Rgba>> liveries;
  for (const gfx::DrawList::MeshDraw& draw : game.app.picture()[0].meshes) {
    const auto& texture = draw.part->material.texture;
    const bool is_livery = draw.part->material.shading == gfx::Shading::glossy && texture &&
                           texture->width == 2 * texture->height && texture->width > 256;
    if (is_livery && std::ranges::count(liveries, texture->pixels) == 0)
      liveries.push_back(texture->pixels);
  }
  EXPECT_EQ(liveries.size(), 2);
}

TEST_F(Playing, UnpluggingThePadPausesAndNothingIsFeltInThePause) {
  const std::vector<bool> buttons(count_of<input::PadButton>);
  const input::DeviceState with_pad{.controllers{
      {"pad one", "Pad", true, {0.6F, 0.0F, 0.0F, 0.0F, 0.0F, 1.0F}, buttons, buttons}}};
  for (int step = 0; step < game.app.race()->setup().countdown_steps() + 50; ++step)
    ASSERT_TRUE(game.app.frame(game::longest_step, with_pad));
  ASSERT_EQ(game.app.feedback().size(), 1);
  EXPECT_EQ(game.app.feedback()[0].device, "pad one");
  EXPECT_GT(game.app.feedback()[0].light_rumble, 0);

  ASSERT_TRUE(game.app.frame(game::longest_step, {}));
  EXPECT_EQ(game.page(), "pause");
  EXPECT_TRUE(game.app.feedback().empty());
}

TEST_F(Playing, AKeyThatIsBoundInThePauseDrivesAtOnceAndAfterARestartOfTheGame) {
  game.key("escape");
  game.choose({"Options", "Controls", "Player 1", "Throttle"});
  EXPECT_EQ(game.page(), "capture");
  game.key("j");
  EXPECT_EQ(game.page(), "bindings");

  HeadlessGame later(storage, {.stage = "pad-gravel"});
  later->hold(index_of(input::Key::up), true);
  later->wait(7);
  EXPECT_EQ(later.car().progress.at_m, 0_fx);
  later->hold(input::key_named("j").value(), true);
  later->wait(2);
  EXPECT_GT(later.car().progress.at_m, 10_fx);
}

TEST(SplitScreen, EachPlayerHasTheirOwnKeysAndTheirOwnHalfOfThePicture) {
  MemoryStorage storage;
  storage.files["settings.toml"] = "[video]\nsplit_screen = \"side-by-side\"\n";
  HeadlessGame game(storage, {.stage = "pad-gravel", .players = 2});
  game->hold(input::key_named("keypad-8").value(), true);
  game->wait(7);
  EXPECT_EQ(length(game.car(0).body.velocity), 0_fx);
  EXPECT_GT(length(game.car(1).body.velocity), 1_fx);
  const auto lists = game.app.picture();
  EXPECT_EQ(lists[0].viewport.width, 640);
  EXPECT_EQ(lists[1].viewport.x, 640);
  EXPECT_EQ(lists[1].viewport.height, 720);
}

TEST(Language, ATranslationIsShownAndOneThatDoesNotFitItsArgumentsIsPassedOver) {
  MemoryStorage storage;
  storage.files["settings.toml"] = "[display]\nlanguage = \"suomi\"\n";
  storage.files["languages/suomi.toml"] =
      "\"Paused\" = \"Pysäytetty\"\n\"Player {}\" = \"Pelaaja {} {}\"\n";
  HeadlessGame game(storage, {.stage = "pad-gravel"});
  game.key("escape");
  EXPECT_EQ(game.app.describe()["title"], "Pysäytetty");
  game.choose({"Options", "Controls"});
  EXPECT_EQ(game.app.describe()["focused"], "Player 1");
}

TEST(Start, ACutShortSettingsFileIsNamedAndTheGameStarts) {
  MemoryStorage storage;
  HeadlessGame(storage, {.stage = "pad-gravel"})
      .app.menu_context()
      .change_settings([](ui::Settings& settings) { settings.units = ui::Units::imperial; });
  storage.files["settings.toml"].resize(700);
  HeadlessGame game(storage, {.stage = "pad-gravel"});
  EXPECT_EQ(game.page(), "driving");
  EXPECT_THAT(game.notices(), HasSubstr("settings.toml is cut short"));
  EXPECT_EQ(game.app.menu_context().settings.units, ui::Units::imperial);
}

TEST(BannerSlow, ACarThatRunsWideIsWarnedBeforeItIsRecovered) {
  MemoryStorage storage;
  HeadlessGame game(storage, {.stage = "kenya-01"});
  game->wait_for("driving");
  game->hold(input::key_named("up").value(), true);
  std::vector<std::string> told{""};
  for (int step = 0;
       step < 15 * content::classic_steps_per_second && game.car().recovery.count == 0; ++step) {
    game->wait(0.04);
    const game::Race& race = *game.app.race();
    const ui::Banner banner =
        ui::banner_of({.source = race, .settings = {}, .car = race.view().cars[0]});
    if (banner.text != told.back()) told.push_back(banner.text);
  }
  EXPECT_THAT(told, testing::ElementsAre("", "OFF THE ROAD", "PENALTY  +10 s"));
}

}  // namespace hairpin::app
