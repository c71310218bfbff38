#include "content/visuals/car_visuals.h"
#include "import/nfspu/porsche_fixture.h"

namespace hairpin::importer {
namespace {

using content::Handling;

/// Returns the colour that a part shows at its first vertex.
Rgba colour_shown_by(const gfx::Part& part) {
  const gfx::Vertex& vertex = part.mesh->vertices.front();
  const gfx::Image* texture = part.material.texture.get();
  return texture == nullptr ? vertex.colour
                            : texture->at(static_cast<int>(vertex.uv.x * texture->width),
                                          static_cast<int>(vertex.uv.y * texture->height));
}

content::CellBounds box_round(const gfx::Model& model) {
  content::CellBounds box;
  for (const gfx::Part& part : model) box.include(*part.mesh);
  return box;
}

TEST_F(PorscheCopy, ACarWithOnlyItsModelIsWholePaintedAndItsOwnSize) {
  remove_side_files();
  const content::Car car = porsche();
  EXPECT_EQ(car.name, "Porsche 356B");
  EXPECT_LT(distance(car.spec.half_size_m, {0.8_fx, 0.65_fx, 2_fx}), 0.001_fx)
      << "neither its shadow nor its roof rack counts";
  const auto visuals = car.make_visuals();
  EXPECT_EQ(colour_shown_by(visuals->shell.front()), (Rgba{215, 27, 23}));
  EXPECT_NE(colour_shown_by(car.make_repainted_visuals(0)->shell.front()), (Rgba{215, 27, 23}));
  EXPECT_NEAR(box_round(visuals->shell).high.y, 0.65, 0.001);
  EXPECT_NEAR(box_round(visuals->shell).high.x, 0.8, 0.001);
  EXPECT_LT(box_round(visuals->driver).high.x, 0) << "the driver sits on the left";
  EXPECT_LT(glm::distance(visuals->eye, {-0.3, 0.39, 0.27}), 0.01);
  EXPECT_FALSE(visuals->cockpit.empty());
  EXPECT_FALSE(visuals->distant.empty());
  EXPECT_EQ(warnings, "");
}

TEST_F(PorscheCopy, ItsFacesPointOutwards) {
  const auto visuals = porsche().make_visuals();
  for (const gfx::Model& model : {visuals->shell, visuals->own_wheels[0], visuals->own_wheels[1]}) {
    const std::vector<gfx::Vertex>& corners = model.front().mesh->vertices;
    EXPECT_FALSE(model.front().material.two_sided);
    EXPECT_GT(glm::dot(corners[0].normal, glm::cross(corners[1].position - corners[0].position,
                                                     corners[2].position - corners[0].position)),
              0);
  }
}

TEST_F(PorscheCopy, ItsSideFilesChooseItsStyleAndItsPaint) {
  const content::Car car = porsche();
  const auto visuals = car.make_visuals();
  EXPECT_NEAR(box_round(visuals->shell).high.y, 0.85, 0.001) << "it has the roof rack";
  EXPECT_EQ(colour_shown_by(visuals->shell.front()), (Rgba{254, 254, 254})) << "and the stripe";
  EXPECT_EQ(colour_shown_by(visuals->shell[1]), (Rgba{99, 0, 0})) << "this is the upholstery";
  EXPECT_EQ(colour_shown_by(visuals->pieces.back().model.front()), (Rgba{192, 192, 192}));
  EXPECT_EQ(colour_shown_by(visuals->driver.front()), (Rgba{0, 192, 0}));
  EXPECT_EQ(colour_shown_by(car.make_repainted_visuals(0)->shell.front()), (Rgba{0, 199, 0}));
  EXPECT_LT(glm::distance(visuals->eye, {-0.3, 0.35, 0.3}), 0.001);
}

TEST_F(PorscheCopy, ItsWheelsLampsGlassAndPanelsAreWhereTheFileHasThem) {
  using enum content::CarPart;
  using Lamp = content::CarVisuals::Lamp;
  const auto visuals = porsche().make_visuals();
  EXPECT_LT(glm::distance(visuals->hubs[0], {-0.7, -0.35, -1.2}), 0.001);
  EXPECT_LT(glm::distance(visuals->hubs[3], {0.7, -0.35, 1}), 0.001);
  for (const gfx::Model& wheel : visuals->own_wheels)
    EXPECT_LT(glm::distance(box_round(wheel).high, {0.1, 0.3, 0.3}), 0.001);
  EXPECT_LT(glm::length(box_round(visuals->steering_wheel).middle()), 0.02);
  ASSERT_EQ(visuals->needles.size(), 1);
  EXPECT_NEAR(box_round(visuals->needles[0].model).high.y, 0.05, 0.001);

  ASSERT_EQ(visuals->lamps.size(), 5) << "the glint is no lamp";
  EXPECT_EQ(visuals->lamps[0].car_part, left_headlamp);
  EXPECT_LT(glm::distance(visuals->lamps[1].position, {0.6, -0.05, -1.85}), 0.001);
  EXPECT_EQ(std::ranges::count(visuals->lamps, Lamp::Kind::tail, &Lamp::kind), 2);
  EXPECT_EQ(visuals->lamps[4].kind, Lamp::Kind::reverse);

  for (const content::CarPart pane : {windscreen, rear_window, left_windows, right_windows})
    EXPECT_EQ(std::ranges::count(visuals->windows, pane, &content::CarVisuals::Window::car_part),
              1);
  ASSERT_EQ(visuals->pieces.size(), 2);
  EXPECT_EQ(visuals->pieces[0].car_part, bonnet);
  EXPECT_EQ(visuals->pieces[1].car_part, rear_bumper);
}

TEST_F(PorscheCopy, ItsHandlingFileFeedsTheSimulationAndChoosesAClassicClass) {
  const content::Car car = porsche();
  const content::CarSpec spec = car.spec_for(Handling::simulation);
  const auto& simulated = std::get<content::SimulationSpec>(spec.handling);
  EXPECT_EQ(spec.mass_kg, 900_fx + 160_fx);
  EXPECT_EQ(spec.front_drive_fraction, 0_fx);
  EXPECT_NEAR(to_double(simulated.front_weight_fraction), 0.42, 0.001);
  EXPECT_NEAR(to_double(simulated.wheelbase_m), 2.1, 0.001);
  EXPECT_NEAR(to_double(simulated.engine.torque_at(4000_fx)), 135.6, 0.1);
  ASSERT_EQ(simulated.top_gear, 4);
  // A wheel of 0.3225 m turns 6,000 / (0.85 × 4.4) times a minute.
  EXPECT_NEAR(to_double(simulated.gears_m_per_s[3]), 54.2, 0.1);

  files["GameData/Simulation/CarData/356b.sim"] = synthetic_handling(1400, 420, 40);
  const content::Car quick = porsche();
  EXPECT_TRUE(quick.spec.four_wheel_drive());
  EXPECT_FALSE(car.spec.four_wheel_drive());
  for (const Handling handling : all_of<Handling>())
    EXPECT_GT(quick.spec_for(handling).acceleration_m_per_s2(),
              car.spec_for(handling).acceleration_m_per_s2() * 1.5_fx);
}

TEST_F(PorscheCopy, ItDrivesInBothModelsWhateverItsHandlingFileHolds) {
  const content::Stage stage = registry().load_stage("nfspu:lane");
  for (const std::string& bytes :
       {synthetic_handling(), synthetic_handling(400, 1500), synthetic_handling(5000, 20),
        std::string(328, '\0'), std::string(328, '\xff'), std::string("short")}) {
    files["GameData/Simulation/CarData/356b.sim"] = bytes;
    const content::Car car = porsche();
    for (const Handling handling : all_of<Handling>()) {
      const TestDrive drive =
          drive_through(stage, ai::make_autopilot, race_with(stage, car, handling));
      EXPECT_TRUE(drive.beats(60)) << car.simulation->mass_kg.round() << " kg";
      EXPECT_EQ(drive.recoveries, 0);
    }
  }
  EXPECT_THAT(warnings, testing::HasSubstr("356b.sim, offset 0: the data is cut short"));
}

TEST_F(PorscheCopy, ADamagedModelIsNamedAndItsCarStillDrives) {
  files["GameData/CarModel/356B.crp"].resize(700);
  EXPECT_GT(porsche().spec.acceleration_m_per_s2(), 0_fx);
  EXPECT_THAT(warnings, testing::ContainsRegex("356B.crp, offset .*looks like one of our own"));
  EXPECT_THAT(error_from([&] { return registry().load_car("nfspu:911"); }),
              testing::HasSubstr("has no car 'nfspu:911'"));
}

TEST_F(PorscheCopy, CarsAndTracksMayComeFromDifferentFolders) {
  const ContentRegistry both(
      {install_files(scratch / "cars", {{"996.crp", synthetic_porsche_model()}}),
       install_files(scratch / "tracks", synthetic_track())});
  EXPECT_EQ(both.cars().back().id, "nfspu:996");
  EXPECT_EQ(both.stages().back().id, "nfspu:lane-reverse");
}

TEST_F(PorscheCopy, ItIsDrivenRoundTheStandInCircuit) {
  const auto folder = find_sample("nfspu-stand-in");
  if (!folder) GTEST_SKIP() << "the sample is not there";
  const content::Stage stage = ContentRegistry({*folder}).load_stage("nfspu:monaco1");
  const content::Car car = porsche();
  for (const Handling handling : all_of<Handling>()) {
    const TestDrive drive =
        drive_through(stage, ai::make_autopilot, race_with(stage, car, handling));
    EXPECT_TRUE(drive.finished);
    EXPECT_EQ(drive.recoveries, 0);
  }
}

}  // namespace
}  // namespace hairpin::importer
