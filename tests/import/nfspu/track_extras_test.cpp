#include "content/visuals/stage_visuals.h"
#include "import/nfspu/porsche_fixture.h"

namespace hairpin::importer {
namespace {

/// Returns where the autopilot is across the road, once it has driven 150 m.
double autopilot_x_m(const content::Stage& stage) {
  TestRig rig(stage);
  const auto driver = ai::make_autopilot(stage, rig.race, 0);
  while (rig.car().progress.at_m < 150_fx && rig.time_s() < 60) rig.hold(driver->drive(rig.state));
  return to_double(rig.car().body.position.x);
}

TEST_F(PorscheCopy, ComputerDriversKeepToTheTracksRacingLine) {
  EXPECT_NEAR(autopilot_x_m(registry().load_stage("nfspu:lane")), 3, 0.8);
  EXPECT_NEAR(autopilot_x_m(registry().load_stage("nfspu:lane-reverse")), 3, 0.8);
  files["GameData/Track/racer/work/lane0.lsp"].resize(100);
  EXPECT_LT(autopilot_x_m(registry().load_stage("nfspu:lane")), 1);
  EXPECT_THAT(warnings, testing::HasSubstr("expected 404 bytes for 50 slices, found 100"));
}

TEST_F(PorscheCopy, ATrackHasItsHorizonAndItsFogInBothDirections) {
  const content::Stage stage = registry().load_stage("nfspu:lane");
  const auto visuals = stage.make_visuals(stage);
  const gfx::Part& ring = visuals->surroundings().imported_sky.backdrop.at(0);
  const content::CellBounds box = content::CellBounds().include(*ring.mesh);
  EXPECT_LT(glm::distance(box.low, {-400, -100, -400}) + glm::distance(box.high, {400, 100, 400}),
            1);
  EXPECT_EQ(ring.material.texture->pixels[0], (Rgba{0x40, 0xa0, 0x40}));
  EXPECT_EQ(ring.mesh->vertices[0].colour, (Rgba{0xc0, 0xc0, 0xc0}));

  EXPECT_EQ(stage.weather_keys.front().world_fog.colour, (Rgba{139, 103, 87}));
  EXPECT_NEAR(to_double(stage.weather_keys.front().world_fog.per_km), 1, 0.01);
  EXPECT_NEAR(to_double(stage.weather_keys[15].snow), 0.5, 0.01);
  EXPECT_NEAR(
      to_double(registry().load_stage("nfspu:lane-reverse").weather_keys[0].world_fog.per_km), 8,
      0.01);
  EXPECT_EQ(warnings, "");
}

TEST_F(PorscheCopy, ATrackWithNoSkyTakesTheDefaultAndRainWetsItsRoad) {
  files.erase("GameData/Track/Sky/Lane.bin");
  files["GameData/Track/Sky/default.bin"] = synthetic_sky(1);
  EXPECT_EQ(registry().load_stage("nfspu:lane").conditions.start_weather, content::Weather::rain);
  EXPECT_EQ(registry().stages().back().weather, content::Weather::rain);
}

TEST_F(PorscheCopy, ASkillTestIsDrivenThroughItsGatesInTheOrderOfTheirLinks) {
  const content::Stage stage = registry().load_stage("nfspu:lane-test1");
  ASSERT_EQ(stage.gates.size(), 3);
  EXPECT_EQ(stage.obstacles.size(), 2) << "its own post joins the track's";
  for (const content::Handling handling : all_of<content::Handling>()) {
    TestRig rig(stage, race_with(stage, porsche(), handling));
    const auto driver = ai::make_autopilot(stage, rig.race, 0);
    while (rig.car().progress.is_running() && rig.time_s() < 60) rig.hold(driver->drive(rig.state));
    EXPECT_TRUE(rig.car().progress.finished);
    EXPECT_EQ(rig.car().progress.penalty_cs, 0);
  }
}

TEST_F(PorscheCopy, EachMissedGateCostsTenSeconds) {
  const content::Stage stage = registry().load_stage("nfspu:lane-test1");
  TestRig rig(stage);
  EXPECT_TRUE(rig.hold_until(keys(true), [&] { return rig.car().progress.finished; }));
  EXPECT_EQ(rig.car().progress.penalty_cs, 2000);
  files["GameData/Track/lane_st1.scn"] = "";
  EXPECT_THAT(error_from([&] { return registry().load_stage("nfspu:lane-test1"); }),
              testing::HasSubstr("lane_st1.scn: it has neither waypoints nor a finish"));
}

TEST_F(PorscheCopy, ItsCheckSaysWhatWasExpectedAndFound) {
  files["GameData/Track/monaco2.crp"] = files["GameData/Track/Lane.crp"];
  const ContentRegistry copy = registry();
  const GameImporter& game = *copy.importers().all().front();
  EXPECT_EQ(game.contents(), "an unknown edition, tracks 2, models 1");
  std::string summaries;
  for (const GameImporter::FileCheck& check : game.file_checks()) summaries += check.run();
  EXPECT_THAT(summaries, testing::HasSubstr("handling from 356b16.sim"));
  for (const char* difference :
       {"tracks: expected 15, found 2", "articles: expected 507 to 669, found 126",
        "animated: expected 29, found 0", "prototypes: expected 70, found 1",
        "night: expected true, found false", "materials: expected 55, found 6"})
    EXPECT_THAT(warnings, testing::HasSubstr(difference));
}

}  // namespace
}  // namespace hairpin::importer
