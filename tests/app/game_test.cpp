#include "app/asked_race.h"
#include "sim/step.h"
#include "support/playing.h"
#include "support/proving_ground.h"
#include "support/testing.h"
#include "ui/hud/banner.h"

namespace hairpin {

using testing::HasSubstr;

class Playing : public testing::Test {
 protected:
  MemoryStorage storage;
  Sitting sitting{storage, {.stage = "pad-gravel"}};
};

TEST(Effects, AreTheSameAtAnyFrameRateAndLeaveTheSimulationAlone) {
  const Options options{.stage = "pad-gravel", .driver = DriverKind::autopilot};
  const auto run_at = [&](int frame_ms) {
    MemoryStorage storage;
    Sitting sitting(storage, options);
    std::vector<glm::vec3> corners;
    for (int ms = 0; ms < 7000; ms += frame_ms) {
      EXPECT_TRUE(sitting.game.frame(std::chrono::milliseconds(frame_ms), {}));
      corners.clear();
      const DrawList& view = sitting.game.picture()[0];
      for (const auto* vertices : {&view.stream_vertices, &view.overlay.vertices})
        std::ranges::transform(*vertices, std::back_inserter(corners), &Vertex::position);
    }
    return std::pair(state_hash(sitting.game.race()->state()), corners);
  };
  const auto slow = run_at(200);
  EXPECT_TRUE(slow == run_at(25));
  Meeting unseen = asked_meeting(options);
  for (unseen.race.start(); unseen.race.state().step < 2 * steps_per_second;) unseen.race.step();
  EXPECT_EQ(slow.first, state_hash(unseen.race.state()));
}

TEST(SetUp, EachOfTheSevenOptionsChangesARun) {
  const auto end_of_run = [](const Options& options) {
    const Meeting meeting = asked_meeting(options);
    Trial trial(*meeting.stage, meeting.race.setup());
    trial.hold(keys(true), 100);
    trial.hold(keys(true, false, 1), 15);
    trial.hold(keys(false, true), 20);
    return trial.car().body.position;
  };
  std::vector<Options> changed(7, {.stage = "pad-gravel"});
  changed[0].tyre = Tyre::dry_tarmac;
  changed[1].setup.gearing = Gearing::longest;
  changed[2].setup.suspension = changed[3].setup.power_split = changed[4].setup.brake_balance =
      changed[5].setup.brake_power = changed[6].setup.steering_sensitivity = {0};
  const Vec3 standard = end_of_run({.stage = "pad-gravel"});
  for (const Options& options : changed)
    EXPECT_GT(distance(end_of_run(options), standard), 0.1_fx) << &options - changed.data();
}

TEST_F(Playing, KeysDrivePauseRestartAndQuit) {
  sitting->hold(index_of(Key::up), true);
  sitting->wait(9);
  EXPECT_GT(sitting.car().progress.at_m, 20_fx);

  sitting.key("escape");
  const int paused_at = sitting.game.race()->state().step;
  sitting.key("r");
  sitting->wait(2);
  EXPECT_EQ(sitting.game.race()->state().step, paused_at);
  EXPECT_EQ(sitting.game.describe()["focus"], 0)
      << "the throttle is still held, and must not scroll the menu";
  sitting.key("escape");
  sitting->wait(0.04);
  EXPECT_EQ(sitting.game.race()->state().step, paused_at + 1);
  EXPECT_EQ(sitting.car().recovery.phase, Recovery::Phase::none) << "R was pressed in the pause";

  sitting.key("backspace");
  EXPECT_EQ(sitting.game.race()->phase(0), Phase::line) << "a restart is one press and one frame";
  EXPECT_EQ(sitting.car().progress.at_m, 0_fx);
  EXPECT_EQ(storage.list("replays/recent").size(), 1) << "a run that is given up is recorded too";

  sitting.key("escape");
  sitting.choose({"Quit"});
  EXPECT_TRUE(sitting->ended());
}

TEST_F(Playing, TheTitleNeverStandsOnATestPad) {
  sitting.key("escape");
  sitting.choose({"Main menu"});
  sitting->wait(31);
  EXPECT_FALSE(sitting.game.shows_menus()) << "the demonstration has begun";
  sitting.game.finish_picture();
  EXPECT_GT(sitting.game.picture()[0].instances.size(), 100) << "a pad has no trees";
}

TEST(SplitScreen, TwoCarsOfOneModelAreToldApartByTheirPaint) {
  MemoryStorage storage;
  Sitting sitting(storage);
  for (const std::size_t player : {0, 1})
    sitting.game.front().change_profile(player, [](Profile& profile) { profile.car = "kestrel"; });
  sitting.choose({"Arcade", "Quick race"});
  sitting.adjust("Players", 1);
  sitting.adjust("Computer cars", 1);
  sitting.choose({"Start"});
  ASSERT_EQ(sitting.game.describe()["cars"].size(), 2);
  std::vector<std::vector<Rgba>> liveries;
  for (const DrawList::MeshDraw& draw : sitting.game.picture()[0].meshes) {
    const auto& texture = draw.part->material.texture;
    const bool is_livery = draw.part->material.shading == Shading::glossy && texture &&
                           texture->width == texture->height && texture->width > 256;
    if (is_livery && std::ranges::count(liveries, texture->pixels) == 0)
      liveries.push_back(texture->pixels);
  }
  EXPECT_EQ(liveries.size(), 2);
}

TEST_F(Playing, UnpluggingThePadPausesAndNothingIsFeltInThePause) {
  const std::vector<bool> buttons(count_of<PadButton>);
  const DeviceState with_pad{.controllers{
      {"pad one", "Pad", true, {0.6F, 0.0F, 0.0F, 0.0F, 0.0F, 1.0F}, buttons, buttons}}};
  for (int step = 0; step < countdown_steps + 50; ++step)
    ASSERT_TRUE(sitting.game.frame(StepClock::step_time, with_pad));
  ASSERT_EQ(sitting.game.feedback().size(), 1);
  EXPECT_EQ(sitting.game.feedback()[0].device, "pad one");
  EXPECT_GT(sitting.game.feedback()[0].light_rumble, 0);

  ASSERT_TRUE(sitting.game.frame(StepClock::step_time, {}));
  EXPECT_EQ(sitting.page(), "pause");
  EXPECT_TRUE(sitting.game.feedback().empty());
}

TEST_F(Playing, AKeyThatIsBoundInThePauseDrivesAtOnceAndAfterARestartOfTheGame) {
  sitting.key("escape");
  sitting.choose({"Options", "Controls", "Player 1", "Throttle"});
  EXPECT_EQ(sitting.page(), "capture");
  sitting.key("j");
  EXPECT_EQ(sitting.page(), "bindings");

  Sitting later(storage, {.stage = "pad-gravel"});
  later->hold(index_of(Key::up), true);
  later->wait(7);
  EXPECT_EQ(later.car().progress.at_m, 0_fx);
  later->hold(key_named("j").value(), true);
  later->wait(2);
  EXPECT_GT(later.car().progress.at_m, 10_fx);
}

TEST(SplitScreen, EachPlayerHasTheirOwnKeysAndTheirOwnHalfOfThePicture) {
  MemoryStorage storage;
  storage.files["settings.toml"] = "[video]\nsplit_screen = \"side-by-side\"\n";
  Sitting sitting(storage, {.stage = "pad-gravel", .players = 2});
  sitting->hold(key_named("keypad-8").value(), true);
  sitting->wait(7);
  EXPECT_EQ(length(sitting.car(0).body.velocity), 0_fx);
  EXPECT_GT(length(sitting.car(1).body.velocity), 1_fx);
  const auto lists = sitting.game.picture();
  EXPECT_EQ(lists[0].viewport.width, 640);
  EXPECT_EQ(lists[1].viewport.x, 640);
  EXPECT_EQ(lists[1].viewport.height, 720);
}

TEST(Language, ATranslationIsShownAndOneThatDoesNotFitItsArgumentsIsPassedOver) {
  MemoryStorage storage;
  storage.files["settings.toml"] = "[display]\nlanguage = \"suomi\"\n";
  storage.files["languages/suomi.toml"] =
      "\"Paused\" = \"Pysäytetty\"\n\"Player {}\" = \"Pelaaja {} {}\"\n";
  Sitting sitting(storage, {.stage = "pad-gravel"});
  sitting.key("escape");
  EXPECT_EQ(sitting.game.describe()["title"], "Pysäytetty");
  sitting.choose({"Options", "Controls"});
  EXPECT_EQ(sitting.game.describe()["focused"], "Player 1");
}

TEST(Start, ACutShortSettingsFileIsNamedAndTheGameStarts) {
  MemoryStorage storage;
  Sitting(storage, {.stage = "pad-gravel"}).game.front().change_settings([](Settings& settings) {
    settings.units = Units::imperial;
  });
  storage.files["settings.toml"].resize(700);
  Sitting sitting(storage, {.stage = "pad-gravel"});
  EXPECT_EQ(sitting.page(), "driving");
  EXPECT_THAT(sitting.notices(), HasSubstr("settings.toml is cut short"));
  EXPECT_EQ(sitting.game.front().settings.units, Units::imperial);
}

TEST(BannerSlow, ACarThatRunsWideIsWarnedBeforeItIsRecovered) {
  MemoryStorage storage;
  Sitting sitting(storage, {.stage = "kenya-06"});
  sitting->wait_for("driving");
  sitting->hold(key_named("up").value(), true);
  std::vector<std::string> told{""};
  for (int step = 0; step < 15 * steps_per_second && sitting.car().recovery.count == 0; ++step) {
    sitting->wait(0.04);
    const Race& race = *sitting.game.race();
    const Banner banner = banner_of({.feed = race, .settings = {}, .car = race.view().cars[0]});
    if (banner.text != told.back()) told.push_back(banner.text);
  }
  EXPECT_THAT(told, testing::ElementsAre("", "OFF THE ROAD", "RECOVERING"));
}

}  // namespace hairpin
