// These tests choose the handling model as a user does, on the command line and in the menus.

#include <algorithm>
#include <sstream>

#include "app/command.h"
#include "app/from_options.h"
#include "app/setup_options.h"
#include "support/headless_game.h"

namespace hairpin::app {
namespace {

constexpr const char* simulated_pad = "drive pad-gravel --handling simulation";

/// Returns one column of a telemetry file.
std::vector<double> telemetry_column(const std::string& csv, const std::string& name) {
  const std::string header = "," + csv.substr(0, csv.find('\n')) + ",";
  const std::string before = header.substr(0, header.find("," + name + ","));
  std::istringstream rows(csv.substr(csv.find('\n') + 1));
  std::vector<double> values;
  for (std::string row; std::getline(rows, row);) {
    std::istringstream cells(row);
    std::string cell;
    for (auto left = std::ranges::count(before, ','); left >= 0; --left)
      std::getline(cells, cell, ',');
    values.push_back(std::stod(cell));
  }
  return values;
}

TEST_F(Command, SimulationTelemetryHas100RowsASecondAndMoreColumns) {
  write_file(scratch / "go.csv",
             "time,throttle,brake,steer,handbrake,clutch,gear\n-2,1,0,0,0,1,1\n0.2,1,0,0,0,,\n"
             "1.5,1,0,0,0,0,2\n2.5,0,0,0,0.4,1,2\n");
  const std::string drive =
      "drive pad-gravel --inputs go.csv --gearbox manual --seconds 3 --telemetry t.csv";
  ASSERT_EQ(run(drive), 0) << err;
  const std::string classic = read_file(scratch / "t.csv");
  EXPECT_EQ(telemetry_column(classic, "gear").back(), 2);

  EXPECT_EQ(json_of(drive + " --handling simulation")["steps"], 300);
  const std::string csv = read_file(scratch / "t.csv");
  EXPECT_THAT(csv, testing::StartsWith(classic.substr(0, classic.find('\n')) + ",clutch,boost,"));
  const std::vector<double> z = telemetry_column(csv, "z");
  ASSERT_EQ(z.size(), 301);
  EXPECT_EQ(std::adjacent_find(z.begin() + 100, z.end()), z.end()) << "the car moves in every row";
  EXPECT_GT(std::ranges::max(telemetry_column(csv, "rpm")), 6800);
  EXPECT_EQ(telemetry_column(csv, "gear").back(), 2);
  EXPECT_NEAR(telemetry_column(csv, "handbrake").back(), 0.4, 0.02);
  EXPECT_NEAR(telemetry_column(csv, "clutch").back(), 1, 0.02);
  EXPECT_THAT(telemetry_column(csv, "load_rr").front(), testing::DoubleNear(3200, 1200));
  EXPECT_EQ(run(drive), 0) << "its own file may be replaced: " << err;
}

TEST_F(Command, ThePipeIsAskedEverySimulationStepAndMayRetire) {
  std::string answers;
  for (int step = 0; step < 49; ++step)
    answers += R"({"throttle": 1, "clutch": 0.5, "gear": 1})"
               "\n";
  EXPECT_EQ(run(fmt::format("{} --driver pipe", simulated_pad), answers + R"({"retire": true})"
                                                                          "\n"),
            1);
  EXPECT_EQ(std::ranges::count(out, '\n'), 51);
  EXPECT_THAT(out, testing::AllOf(testing::HasSubstr(R"("wear_rr":)"),
                                  testing::HasSubstr(R"("retired":"given-up","time_s":0.5,)")));
}

TEST_F(Command, AidsAreOffUnlessAskedForAndTheOptionMayStandAlone) {
  const auto hash_with = [&](const std::string& options) {
    return json_of(fmt::format(
        "drive {} pad-gravel --handling simulation --driver keys --seconds 2", options))["hash"];
  };
  EXPECT_EQ(hash_with(""), hash_with("--aids none"));
  EXPECT_EQ(hash_with("--aids"), hash_with("--aids clutch,ABS,steering,traction"));
  EXPECT_NE(hash_with("--aids"), hash_with(""));
  expect_refusal(fmt::format("{} --aids abs,", simulated_pad), 2, "steering,abs,traction,clutch");
}

TEST_F(Command, ASettingOutsideItsRangeOrItsModelIsRefusedInALine) {
  expect_refusal(fmt::format("{} --brake-pressure 500", simulated_pad), 2, " %");
  expect_refusal(fmt::format("{} --ride-height nan", simulated_pad), 2, " mm");
  expect_refusal(fmt::format("{} --gearing 5", simulated_pad), 2, "for the classic model");
  expect_refusal("drive pad-gravel --ride-height 180", 2, "needs --handling simulation");
}

TEST(SetupOptions, AValueInRealUnitsTakesTheNearestPosition) {
  constexpr content::Setting height = content::Setting::ride_height;
  const content::CarSpec car = content::simulation_version(content::car_class("works-hatch"));
  content::CarSetup wanted;
  wanted.settings[index_of(height)] = {8};
  const Fixed height_mm =
      std::get<content::SimulationSpec>(car.handling).value_of(car, wanted, height);
  for (const double error_mm : {-2, 0, 2}) {
    Options options;
    options.settings[index_of(height)] = to_double(height_mm) + error_mm;
    EXPECT_EQ(setup_from_options(options, car, wanted.tyre).settings[index_of(height)].position, 8);
  }
}

TEST(HandlingMenusSlow, TheChoiceIsRememberedAndDriveStillTakesOneKey) {
  MemoryStorage storage;
  {
    HeadlessGame game(storage);
    EXPECT_THAT(
        game.app.describe()["text"].get<std::string>(),
        testing::AllOf(testing::HasSubstr("Classic: "), testing::HasSubstr("Simulation: ")));
    game.choose({"Handling", "Rally", "Single stage", "Terminal damage", "Driving aids", "ABS"});
  }
  HeadlessGame game(storage);
  game.key("enter");
  ASSERT_EQ(game.page(), "driving");
  const sim::RaceSetup& race = game.app.race()->setup();
  EXPECT_EQ(race.handling(), content::Handling::simulation);
  EXPECT_FALSE(race.terminal_damage);
  EXPECT_EQ(race.entries[0].setup.aids,
            (content::Aids{.steering = true, .traction = true, .clutch = true}));
}

TEST(HandlingMenusSlow, ASimulationChampionshipResumesItsRunAndARetirementCostsOnlyTheStage) {
  MemoryStorage storage;
  HeadlessGame game(storage, {.handling = content::Handling::simulation});
  game.choose({"Rally", "Championship", "Start", "Set-up", "Ride height"});
  game.key("escape");
  game.choose({"Driving aids", "Traction control"});
  game.key("escape");
  game.choose({"Race"});
  EXPECT_FALSE(game.app.race()->setup().entries[0].setup.aids.traction);
  game->hold(input::key_named("up").value(), true);
  game->wait(8);
  game.key("escape");
  const int paused_cs = game.app.race()->state().time_cs();
  const Vec3 paused_at = game.car().body.position;
  game.choose({"Main menu"});

  HeadlessGame later(storage);
  later.app.session().set_aids(0, content::Aids());
  later.choose({"Continue championship"});
  ASSERT_EQ(later.page(), "driving");
  EXPECT_EQ(later.app.race()->state().time_cs(), paused_cs);
  EXPECT_EQ(later.car().body.position, paused_at);
  EXPECT_EQ(later.app.race()
                ->setup()
                .entries[0]
                .setup.settings[index_of(content::Setting::ride_height)]
                .position,
            6);
  later.key("escape");
  later.choose({"Retire", "Yes"});
  later->wait_for("results");
  EXPECT_THAT(later.app.describe()["subtitle"].get<std::string>(), testing::StartsWith("Given up"));
  EXPECT_EQ(later.app.session().game_mode().season()->stages_done, 1);
}

}  // namespace
}  // namespace hairpin::app
