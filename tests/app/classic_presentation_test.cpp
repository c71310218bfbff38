#include "audio/race_sound.h"
#include "game/modes/itinerary.h"
#include "platform/movie.h"
#include "support/disc/synthetic_cd.h"
#include "support/disc/synthetic_media.h"
#include "support/drawn_textures.h"
#include "support/headless_game.h"
#include "support/spectrum.h"
#include "support/testing.h"
#include "ui/localisation.h"

namespace hairpin::app {
namespace {

/// Returns the path of an image of the synthetic CD, which also has a tunnel and two films.
const std::string& cd_image() {
  static const ScratchFolder scratch;
  static const std::string path = [] {
    Members files = synthetic_cd();
    Members tunnel = straight_stage();
    Bytes line;
    for (int point = 0; point <= 120; ++point)
      line.put_vec(point * 44, point * 3, 0, 100)
          .put(point * 44 + 0x18, 0xff00)
          .put(point * 44 + 40, 0);
    tunnel["fra02.cat"] = line.data;
    files["Game/Tracks/Italy/ita01hi.bfl"] = files["Game/Tracks/Sweden/swe01hi.bfl"] =
        archive_payload(tunnel);
    files["FrontEnd/Videos/cm.bik"] = files["FrontEnd/Videos/intro.bik"] = synthetic_movie();
    write_file(scratch / "cd.iso", SyntheticIso(files).iso);
    return scratch / "cd.iso";
  }();
  return path;
}

constexpr double audible = 0.01, inaudible = 0.001;

/// Listens to one car of the CD, whose state a test sets.
class DiscSound : public testing::Test {
 protected:
  DiscSound() {
    stage.sounds()->override_sounds(bank);
    sound.set_cars(bank, std::array{registry.load_car("cmr2:205").make_engine_sounds()});
    drive_at(0);
  }
  void drive_at(float m_per_s) {
    car.velocity = car.forward() * m_per_s;
    car.wheels.fill({.touching = true, .speed_m_per_s = m_per_s});
  }
  /// Sets the revs by the game's own scale, from 2,000 to 8,500.
  void rev_to(float table_rpm) { car.rpm = (table_rpm - 2000) / 6500 * car.limiter_rpm; }
  /// Returns what is heard in that many steps of 40 ms.
  std::vector<std::int16_t> listen(int steps) {
    constexpr std::size_t step_samples = 2 * output_rate_hz / 25;
    std::vector<std::int16_t> samples(steps * step_samples);
    for (int step = 0; step < steps; ++step) {
      sound.follow(race, stage,
                   std::array{view::Listener{.inside = inside, .position = car.position}});
      sound.render(std::span(samples).subspan(step * step_samples, step_samples));
    }
    return samples;
  }
  std::vector<std::int16_t> settled() {
    listen(20);
    return listen(5);
  }

  importer::ContentRegistry registry{{cd_image()}};
  content::Stage stage = registry.load_stage("cmr2:fra01");
  content::SoundBank bank;
  audio::RaceSound sound;
  view::RaceView race{.cars{{.position{50, 7.7F, -100},
                             .half_size_m{0.9F, 0.7F, 2},
                             .gear = 2,
                             .rpm = 1000,
                             .idle_rpm = 1000,
                             .limiter_rpm = 7500}}};
  view::CarView& car = race.cars[0];
  bool inside = true;
};

TEST_F(DiscSound, TarmacSquealsOnlyUnderWheelspinLockedWheelsOrASlide) {
  using namespace synthetic_hz;
  inside = false;
  const auto squeals = [this] {
    const std::vector<std::int16_t> samples = settled();
    std::vector<int> heard;
    for (const int hz : {wheelspin, locked, slide}) {
      if (level_at(samples, hz) > inaudible) heard.push_back(hz);
    }
    return heard;
  };
  car.throttle = 1;
  drive_at(10);
  EXPECT_THAT(squeals(), testing::IsEmpty());
  car.wheels.fill({.touching = true, .speed_m_per_s = 20, .slip_m_per_s = 10});
  EXPECT_THAT(squeals(), testing::ElementsAre(wheelspin));
  drive_at(20);
  car.brake = std::exchange(car.throttle, 0);
  car.wheels.fill({.touching = true, .slip_m_per_s = 20});
  EXPECT_THAT(squeals(), testing::ElementsAre(locked));
  car.brake = 0;
  car.velocity.x = 8;
  EXPECT_THAT(squeals(), testing::ElementsAre(slide));
}

TEST_F(DiscSound, GravelRollsLouderWithSpeedOnTheListenersMicrophone) {
  stage = registry.load_stage("cmr2:fra02");
  drive_at(10);
  const double slow = level_at(settled(), synthetic_hz::gravel_inside);
  EXPECT_GT(slow, audible);
  drive_at(20);
  EXPECT_NEAR(level_at(settled(), synthetic_hz::gravel_inside) / slow, 2, 0.1);
  EXPECT_LT(level_at(settled(), synthetic_hz::gravel_outside), inaudible);
  inside = false;
  EXPECT_GT(level_at(settled(), synthetic_hz::gravel_outside), audible);
}

TEST_F(DiscSound, TheEngineFollowsThePitchTablesAndMixesBothMicrophones) {
  using namespace synthetic_hz;
  EXPECT_GT(level_at(settled(), idle), audible);
  rev_to(5350);
  EXPECT_GT(level_at(settled(), coasting), audible);
  EXPECT_LT(level_at(settled(), idle * std::exp2(3350 / 4000.0)), inaudible);
  car.throttle = 1;
  rev_to(8500);
  const auto front_to_rear = [this] {
    const std::vector<std::int16_t> samples = settled();
    return level_at(samples, 2 * front_throttle) / level_at(samples, 2 * rear_throttle);
  };
  EXPECT_NEAR(front_to_rear(), 1 / 0.6, 0.05);
  inside = false;
  EXPECT_NEAR(front_to_rear(), 0.6, 0.05);
}

TEST_F(DiscSound, TheThrottlesAttackIsHeardOnceAndAfterEachChangeUp) {
  rev_to(5350);
  car.throttle = 1;
  EXPECT_GT(level_at(listen(8), synthetic_hz::attack), audible);
  listen(5);
  EXPECT_LT(level_at(listen(25), synthetic_hz::attack), inaudible);
  car.gear = 3;
  EXPECT_GT(level_at(listen(8), synthetic_hz::attack), audible);
}

TEST_F(DiscSound, LiftingOffBackfiresOnlyFromHighRevs) {
  const auto bangs_after_lifting_at = [this](float table_rpm) {
    rev_to(table_rpm);
    car.throttle = 1;
    listen(10);
    car.throttle = 0;
    int loud_steps = 0;
    for (int step = 0; step < 40; ++step)
      loud_steps += level_at(listen(1), synthetic_hz::backfire) > audible ? 1 : 0;
    return loud_steps;
  };
  EXPECT_EQ(bangs_after_lifting_at(4500), 0);
  EXPECT_GT(bangs_after_lifting_at(6000), 5);
}

TEST_F(DiscSound, NoRainIsHeardInModenasTunnel) {
  stage = registry.load_stage("cmr2:ita01");
  race.conditions.start_weather = race.conditions.finish_weather = content::Weather::rain;
  car.at_m = 3 * 100;
  EXPECT_GT(level_at(settled(), synthetic_hz::rain), audible);
  car.at_m = 3 * 105;
  EXPECT_LT(level_at(settled(), synthetic_hz::rain), inaudible);
}

/// Runs the whole game on the CD's image.
class ClassicPresentationSlow : public testing::TestWithParam<content::Handling> {
 protected:
  ~ClassicPresentationSlow() override { ui::use_english(); }

  HeadlessGame& launch(const std::string& display_settings = "") {
    storage.files["settings.toml"] =
        "version = 1\n[sound]\nmusic_volume = 0\n[display]\n" + display_settings;
    Options options;
    options.data = {cd_image()};
    options.quality = gfx::Quality::low;
    game.emplace(storage, options).app.driver_override.autopilot = true;
    return *game;
  }
  void choose_car(const char* id) {
    game->app.session().change_profile(0, [id](game::Profile& profile) { profile.car = id; });
  }
  std::set<int> overlay_widths() {
    std::set<int> widths;
    for (const gfx::DrawList& list : game->app.picture())
      widths.merge(drawn_widths({.overlay = list.overlay}));
    return widths;
  }
  double heard(int hz) {
    std::vector<std::int16_t> samples(2 * output_rate_hz / 5);
    game->app.sound(samples);
    return level_at(samples, hz);
  }

  MemoryStorage storage;
  std::optional<HeadlessGame> game;
};

INSTANTIATE_TEST_SUITE_P(Handlings, ClassicPresentationSlow,
                         testing::Values(content::Handling::classic,
                                         content::Handling::simulation));

TEST_P(ClassicPresentationSlow, ACdWithNoProgramPlaysARallyWithItsNamesSoundsAndHud) {
  HeadlessGame& play = launch();
  play.app.session().set_handling(GetParam());
  EXPECT_FALSE(overlay_widths().contains(synthetic_atlas_width)) << "the main menu is our own";
  choose_car("cmr2:205");
  play.choose({"Rally", "Single rally"});
  play.adjust("Country", 2);
  play.choose({"Start"});
  EXPECT_THAT(overlay_widths(),
              testing::IsSupersetOf({synthetic_atlas_width, synthetic_flag_width}));
  std::vector<std::string> stages;
  while (stages.size() < 4) {
    if (play.page() == "service") play.choose({"Race"});
    ASSERT_EQ(play.page(), "driving");
    ASSERT_EQ(play.app.race()->setup().handling(), GetParam());
    stages.push_back(play.app.race()->stage().name);
    while (play.car().progress.at_m < 70_fx) play->wait(0.2);
    // The stage's one call is a three left, which is sign number 3.
    EXPECT_THAT(overlay_widths(), testing::IsSupersetOf({synthetic_dial_side, 40 + 3}));
    heard(0);
    EXPECT_EQ(heard(synthetic_hz::gravel_outside) > inaudible, stages.size() == 2);
    EXPECT_LT(heard(synthetic_hz::wheelspin), inaudible);
    play->wait_for("results");
    play.choose({"Continue"});
    EXPECT_THAT(play.app.describe()["rows"].dump(),
                testing::AllOf(testing::HasSubstr("McRae"), testing::HasSubstr("Utzman")));
    while (stages.size() < 4 && play.page() != "service" && play.page() != "driving")
      play.key("enter");
  }
  EXPECT_THAT(stages, testing::ElementsAre("Ballon", "Authon", "Livarot", "Falaise"));
  EXPECT_EQ(play.app.session().game_mode().status(), game::GameMode::Status::over);
}

using ClassicMenusSlow = ClassicPresentationSlow;

TEST_F(ClassicMenusSlow, ClassicOpensWithItsFilmsAndHasItsSoundsPicturesAndLanguage) {
  HeadlessGame& play = launch("presentation = 'classic'\nlanguage = 'cmr2:french'");
  for (int film = 0; platform::Movie::can_play() && film < 2; ++film) {
    EXPECT_EQ(play.page(), "movie");
    play.key("space");
  }
  EXPECT_THAT(play.app.describe()["items"].dump(),
              testing::AllOf(testing::HasSubstr("palmarès"), testing::HasSubstr("Arcade")));
  play.key("down");
  EXPECT_GT(heard(synthetic_hz::menu_move), audible);
  choose_car("cmr2:205");
  play.choose({"Rally", "Time trial", "Car"});
  EXPECT_TRUE(overlay_widths().contains(synthetic_car_picture_width));
  play.key("escape");
  EXPECT_GT(heard(synthetic_hz::menu_back), audible);
  choose_car("cmr2:foc");
  play.choose({"Stage", "From your disc", "Ballon"});
  EXPECT_EQ(play.app.describe()["facts"]["Country"], "La france");
  EXPECT_TRUE(overlay_widths().contains(synthetic_dot_side));
  play.choose({"Start"});
  EXPECT_TRUE(overlay_widths().contains(synthetic_rev_bar_width)) << "a modern car has no dial";
  EXPECT_EQ(play.app.race()->setup().entries[0].setup.suspension.position, 6) << "France's default";
}

TEST_F(ClassicMenusSlow, ModernKeepsOurHudOnTheDiscsStages) {
  HeadlessGame& play = launch("presentation = 'modern'");
  play.choose({"Rally", "Time trial", "Stage", "From your disc", "Ballon", "Start"});
  EXPECT_THAT(
      overlay_widths(),
      testing::Each(testing::Not(testing::AnyOf(synthetic_dial_side, synthetic_atlas_width))));
}

TEST_F(ClassicMenusSlow, TheOriginalsCheatWordsWorkBesideOurs) {
  HeadlessGame& play = launch();
  game::Session& session = play.app.session();
  const auto enter = [&](const char* word) {
    play.choose({"New driver"});
    play->type(word);
    play.key("enter");
  };
  choose_car("wren");
  play.choose({"Drivers"});
  EXPECT_NE(session.crew(0, true).car, "wren");
  enter("minime");
  EXPECT_EQ(session.crew(0, true).car, "wren");
  enter("BoingBoingBoing");
  EXPECT_TRUE(session.cheats.has(content::Cheat::low_gravity));
  enter("moonwalk");
  EXPECT_FALSE(session.cheats.any());
  enter("automode please");
  EXPECT_EQ(session.save_data.profiles->drivers.size(), 1);
}

TEST(DiscWeather, AStagesRandomWeatherIsFromItsOwnPool) {
  const importer::ContentRegistry registry({cd_image()});
  const content::Listing mora = game::ContentIndex(registry).listing_of("cmr2:swe01");
  std::set<content::Weather> drawn;
  for (std::uint64_t seed = 0; seed < 100; ++seed)
    drawn.insert(game::any_weather(mora, content::Country::from_id("sweden"), seed));
  using enum content::Weather;
  EXPECT_THAT(drawn, testing::ElementsAre(clear, cloudy, overcast, light_snow, snow));
}

}  // namespace
}  // namespace hairpin::app
