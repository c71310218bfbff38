#include "content/visuals/car_visuals.h"
#include "game/race_session.h"
#include "game/replay/replay_assets.h"
#include "game/replay/replay_file.h"
#include "import/content_registry.h"
#include "scene/cameras/trackside_camera.h"
#include "scene/cars/dents.h"
#include "support/disc/synthetic_game.h"
#include "support/disc/synthetic_porsche.h"
#include "support/headless_game.h"
#include "support/scratch.h"
#include "support/test_rig.h"
#include "support/testing.h"
#include "view/local_weather.h"
#include "view/storm.h"

namespace hairpin::app {
namespace {

class PorscheGameSlow : public testing::Test {
 protected:
  ScratchFolder scratch;
  std::string folder = install_files(scratch / "game", synthetic_porsche_game());
  importer::ContentRegistry registry{{folder}};
};

TEST_F(PorscheGameSlow, ASkillTestIsDrivenInAPorscheFromTheMenus) {
  MemoryStorage storage;
  HeadlessGame game(storage, {.data{folder}});
  game.app.driver_override.autopilot = true;
  game.choose({"Arcade", "Skill test", "Car", "Porsche 356B", "Start"});
  EXPECT_EQ(game.app.describe()["stage"], "nfspu:lane-test1");
  EXPECT_EQ(game.app.describe()["cars"][0]["car"], "nfspu:356b");
  game->wait_for("results");
}

TEST_F(PorscheGameSlow, ACrashMakesTheFilesOwnDent) {
  const content::Stage stage = registry.load_stage("pad-wall");
  const content::Car car = registry.load_car("nfspu:356b");
  sim::RaceSetup race = race_on(stage);
  race.entries[0].spec = car.spec;
  TestRig rig(stage, race);
  ASSERT_TRUE(rig.hold_until(keys(true), [&] { return !rig.car().damage.hits.empty(); }));
  const auto visuals = car.make_visuals();
  const gfx::Mesh& body = *visuals->shell.front().mesh;
  const gfx::Mesh dented = scene::dented(body, rig.car().damage.hits, {0.8, 0.65, 2});
  // The first 36 corners are those of the box whose nose the file dents.
  for (std::size_t corner = 0; corner < 36; ++corner) {
    const glm::vec3 before = body.vertices[corner].position;
    EXPECT_NEAR(dented.vertices[corner].position.z - before.z, before.z < 0 ? 0.3 : 0, 0.02);
  }
}

TEST_F(PorscheGameSlow, TheCameraCutsAndTheSnowBeginsWhereTheTrackSays) {
  const content::Stage stage = registry.load_stage("nfspu:lane");
  const auto camera_z_m = [&](float at_m) {
    return scene::trackside_camera(stage, {0, 5.5, -21 - at_m}, at_m).position.z;
  };
  EXPECT_NEAR(camera_z_m(60), -60, 1);
  EXPECT_NEAR(camera_z_m(80), -200, 1) << "although the first camera is still the nearer";

  view::RaceView race;
  race.weather_keys = stage.weather_keys;
  const auto snow_at = [&](float at_m) {
    view::CarView car;
    car.at_m = at_m;
    const view::LocalWeather weather = view::weather_round(car, race);
    return view::precipitation_at(weather.conditions, weather.progress, true);
  };
  EXPECT_LT(snow_at(-18), 0.01);
  EXPECT_GT(snow_at(200), 0.5);
}

TEST_F(PorscheGameSlow, AReplayOfAPorscheCanBeSimulatedAgainWithoutTheGame) {
  game::RaceSession session(
      registry, std::make_shared<const content::Stage>(registry.load_stage("pad-tarmac")),
      {.starters{{"Ann", "nfspu:356b"}}, .handling = content::Handling::simulation},
      ai::make_autopilot);
  session.race.is_recording = true;
  session.race.start();
  for (int step = 0; step < 10; ++step) session.race.step();
  const game::Replay replay =
      game::decode_replay(game::encode_replay(session.race.replay()), "a.hairpin");
  EXPECT_EQ(game::ReplayAssets(replay, importer::ContentRegistry()).difference, "");
  EXPECT_EQ(game::ReplayAssets(replay, registry).cars[0].name, "Porsche 356B");
}

}  // namespace
}  // namespace hairpin::app
