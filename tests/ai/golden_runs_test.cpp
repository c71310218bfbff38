#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "ai/driver.h"
#include "core/io/serialise.h"
#include "import/content_registry.h"
#include "sim/step.h"
#include "support/test_rig.h"
#include "support/testing.h"

// These tests pin the simulation bit for bit, because stored replays and records depend on it.
// Each line of the golden file has a case's name and three hashes: of the stage, of the final
// state and of every event. After a deliberate change of the rules, rewrite the file with:
//
//   HAIRPIN_UPDATE_GOLDEN=1 ai_test --gtest_filter='GoldenRuns*'

namespace hairpin::ai {
namespace {

constexpr const char* golden_runs_path = "tests/golden/runs.txt";

void expect_golden_run(const std::string& name, const TestRig& rig) {
  std::uint64_t events = 0;
  for (const content::Event& e : rig.events)
    events = hash_of(events, e.kind, rig.state.time_step.steps_in(e.time_cs), e.car, e.index,
                     e.strength, e.position, e.velocity);
  const std::string actual = fmt::format("{:016x} {:016x} {:016x}", rig.stage.drive_hash(),
                                         sim::state_hash(rig.state), events);

  std::map<std::string, std::string> golden;
  std::ifstream file(golden_runs_path);
  for (std::string key; file >> key >> std::ws;) std::getline(file, golden[key]);
  if (std::getenv("HAIRPIN_UPDATE_GOLDEN") != nullptr) {
    golden[name] = actual;
    std::ofstream updated(golden_runs_path);
    for (const auto& [key, hashes] : golden) updated << key << ' ' << hashes << '\n';
  }
  EXPECT_EQ(actual, golden[name]) << name << " differs from " << golden_runs_path
                                  << " (the hashes are of the stage, the state and the events)";
}

/// Races the drivers from `make_driver` until car 0 finishes or `seconds` have passed.
void run_drivers(TestRig& rig, int seconds, const auto& make_driver) {
  rig.state = sim::starting_state(rig.stage, rig.race);
  rig.events.clear();
  std::vector<std::unique_ptr<Driver>> drivers(rig.state.cars.size());
  for (int car = 0; car < std::ssize(drivers); ++car)
    drivers[car] = make_driver(rig.stage, rig.race, car);
  std::vector<sim::Controls> controls(drivers.size());
  while (!rig.car().progress.finished && rig.time_s() < seconds) {
    for (int car = 0; car < std::ssize(drivers); ++car)
      controls[car] = drivers[car]->drive(rig.state);
    sim::step(rig.stage, rig.race, rig.state, controls, rig.events);
  }
}

/// Each final state's hash is also what `hairpin drive ID --driver NAME --weather NAME` prints.
void pin_stage(const std::string& id) {
  const content::Stage stage = importer::ContentRegistry().load_stage(id);
  sim::RaceSetup race = race_on(stage);
  race.conditions = stage.conditions;
  TestRig dry(stage, race);
  run_drivers(dry, 600, make_autopilot);
  expect_golden_run(fmt::format("stage/{}/autopilot/clear", id), dry);

  race.conditions.start_weather = race.conditions.finish_weather = content::Weather::rain;
  TestRig wet(stage, race);
  run_drivers(wet, 600, make_keys_driver);
  expect_golden_run(fmt::format("stage/{}/keys/rain", id), wet);
}

/// Launches, slides both ways, brakes into reverse, and then drives with analogue controls.
void pin_manoeuvres(const std::string& name, const content::Stage& stage,
                    const sim::RaceSetup& race) {
  TestRig rig(stage, race);
  rig.hold(keys(true), 150);
  rig.hold(keys(true, false, 1), 25);
  rig.hold(keys(false, false, -1, true), 20);
  rig.hold(keys(false, true), 100);
  rig.hold({.throttle = 50, .shift = 1});
  rig.hold({.steer = -200, .throttle = 50}, 75);
  rig.hold({.steer = 500, .brake = 30}, 10);
  expect_golden_run(name, rig);
}

/// Sends a car at the point 100 m down the road, from a little to its left.
TestRig crash_into(const content::Stage& stage, Angle heading, int m_per_s) {
  TestRig rig(stage);
  const Vec2 way = direction_of(heading);
  rig.launch(Vec2{-0.4_fx, -100_fx} - way * 8, heading, way * m_per_s);
  rig.hold(keys(true), 150);
  return rig;
}

TEST(GoldenRuns, AStage) { pin_stage("finland-01"); }

TEST(GoldenRunsSlow, EveryCountry) {
  for (const char* id : {"greece-02", "france-03", "sweden-04", "australia-05", "kenya-06",
                         "italy-07", "uk-08", "uk-11", "japan-11", "circuit-01"})
    pin_stage(id);
}

TEST(GoldenRuns, EverySurface) {
  for (std::size_t surface = 0; surface < count_of<content::Surface>; ++surface) {
    const content::Stage stage = flat_stage(static_cast<content::Surface>(surface));
    sim::RaceSetup race = race_on(stage);
    pin_manoeuvres(fmt::format("surface/{}/dry", names_of<content::Surface>[surface]), stage, race);
    race.conditions.start_weather = content::Weather::storm;
    race.entries[0].setup.tyre = static_cast<content::Tyre>(surface % count_of<content::Tyre>);
    pin_manoeuvres(fmt::format("surface/{}/wet", names_of<content::Surface>[surface]), stage, race);
  }
}

TEST(GoldenRuns, EveryClassOfCar) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  for (const std::string& name : content::car_class_names())
    pin_manoeuvres("class/" + name, stage, race_on(stage, name));
}

TEST(GoldenRuns, TheSimulationModel) {
  const content::Stage stage = importer::ContentRegistry().load_stage("greece-02");
  for (const std::string& name : content::car_class_names()) {
    TestRig rig(stage, in_simulation(race_on(stage, name)));
    run_drivers(rig, 20, make_autopilot);
    rig.hold(keys(true, false, 1), 400);
    expect_golden_run("simulation/" + name, rig);
  }
  TestRig rig(stage, in_simulation(race_on(stage), content::all_aids));
  run_drivers(rig, 30, make_keys_driver);
  expect_golden_run("simulation/aids", rig);
}

TEST(GoldenRuns, SetUpsDamageAndCheats) {
  const content::Stage stage = flat_stage(content::Surface::stony);
  sim::RaceSetup race = race_on(stage);
  race.entries[0].setup = {
      content::Tyre::wet_dirt, false, true, content::Gearing::shortest, {9}, {1}, {8}, {3}, {7}};
  pin_manoeuvres("set-up/manual", stage, race);

  race = race_on(stage);
  race.entries[0].damage.parts.fill(0.9_fx);
  pin_manoeuvres("set-up/damaged", stage, race);

  for (const content::Cheat cheat :
       {content::Cheat::low_gravity, content::Cheat::monster_wheels, content::Cheat::bouncy,
        content::Cheat::rocket, content::Cheat::fireball, content::Cheat::faster_cars}) {
    race = race_on(stage, "works-hatch", 2);
    race.cheats.toggle(cheat);
    for (sim::Entry& entry : race.entries) entry.spec = race.cheats.applied_to(entry.spec);
    TestRig rig(stage, race);
    rig.launch({0.5_fx, -30_fx}, 180_deg, {}, 1);
    rig.car().body.position.y += 2_fx;
    rig.hold(keys(true, false, 0, true), 50);
    rig.hold(keys(true), 100);
    expect_golden_run(fmt::format("cheat/{}", name_of(cheat)), rig);
  }
}

TEST(GoldenRuns, EveryKindOfWall) {
  const std::map<std::string, content::WallKind> kinds{
      {"guard-rail", content::wall_kinds::guard_rail},
      {"stone", content::wall_kinds::stone},
      {"timber", content::wall_kinds::timber},
      {"bank", content::wall_kinds::bank},
      {"tyres", content::wall_kinds::tyres},
      {"kerb", content::wall_kinds::kerb},
      {"out-of-bounds", content::wall_kinds::out_of_bounds}};
  for (const auto& [name, kind] : kinds) {
    content::Stage stage = flat_stage(content::Surface::tarmac);
    stage.walls = {{.a = {-1_fx, -100_fx},
                    .b = {60_fx, -100_fx},
                    .normal = {0_fx, 1_fx},
                    .top_m = 2_fx,
                    .cap_a = Vec2{-1_fx, 0_fx},
                    .kind = kind}};
    stage.build_indexes();
    expect_golden_run("wall/" + name + "/head-on", crash_into(stage, -5_deg, 40));
    expect_golden_run("wall/" + name + "/glancing", crash_into(stage, -70_deg, 25));
  }
}

TEST(GoldenRuns, EveryKindOfObstacle) {
  for (const auto kind : {content::Obstacle::Kind::fixed, content::Obstacle::Kind::low,
                          content::Obstacle::Kind::movable}) {
    for (const bool box : {false, true}) {
      content::Stage stage = flat_stage(content::Surface::gravel);
      stage.obstacles = {{box ? content::Obstacle::Shape::box : content::Obstacle::Shape::cylinder,
                          kind, Vec3{0_fx, 0_fx, -100_fx}, 3_fx, 0.3_fx, 0.6_fx}};
      stage.build_indexes();
      for (const int m_per_s : {10, 45}) {
        expect_golden_run(
            fmt::format("obstacle/{}/{}/{}", name_of(kind), box ? "box" : "cylinder", m_per_s),
            crash_into(stage, 3_deg, m_per_s));
      }
    }
  }
}

TEST(GoldenRuns, ARollAJumpAndARecovery) {
  const content::Stage level = flat_stage(content::Surface::gravel);
  TestRig roll(level);
  roll.launch({0_fx, -100_fx}, 90_deg, {0_fx, -42_fx});
  roll.hold(keys(true), 250);
  EXPECT_GT(roll.count(content::Event::Kind::roll), 0);
  expect_golden_run("roll", roll);

  const content::Stage ramped = profiled_stage(content::Surface::gravel, [](Fixed at_m) {
    return at_m > 200_fx ? 0_fx : ramp(160_fx, 200_fx, at_m) * 8;
  });
  TestRig jump(ramped);
  jump.hold(keys(true), 350);
  EXPECT_GT(jump.count(content::Event::Kind::landing), 0);
  expect_golden_run("jump", jump);

  TestRig recovery(level);
  recovery.hold(keys(true, false, 1), 75);
  recovery.hold({.recover = true});
  recovery.hold(keys(true), 75);
  EXPECT_EQ(recovery.count(content::Event::Kind::recovered), 1);
  expect_golden_run("recovery", recovery);
}

TEST(GoldenRuns, ContactBetweenCars) {
  const content::Stage stage = flat_stage(content::Surface::tarmac);
  for (const int m_per_s : {15, 60}) {
    sim::RaceSetup race = race_on(stage, "works-hatch", 2);
    race.entries[1].spec = content::car_class("tiny-front-drive");
    race.catch_up = true;
    TestRig rig(stage, race);
    rig.launch({0.5_fx, -90_fx}, 0_deg, {0_fx, Fixed(-m_per_s)}, 0);
    rig.launch({0_fx, -100_fx}, 120_deg, {}, 1);
    rig.hold(keys(true), 150);
    EXPECT_GT(rig.count(content::Event::Kind::hit), 0);
    expect_golden_run(fmt::format("contact/{}", m_per_s), rig);
  }
}

TEST(GoldenRunsSlow, ARaceOfSixOpponents) {
  const content::Stage stage = importer::ContentRegistry().load_stage("circuit-02");
  sim::RaceSetup race = race_on(stage, "works-hatch", 6);
  race.laps = 2;
  race.seed = 7;
  TestRig rig(stage, race);
  run_drivers(rig, 120, [](const content::Stage& on, const sim::RaceSetup& setup, int car) {
    return make_opponent(on, setup, car, static_cast<Level>(car % 3));
  });
  expect_golden_run("contact/circuit-02", rig);
}

}  // namespace
}  // namespace hairpin::ai
