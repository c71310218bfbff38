#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "support/test_rig.h"
#include "support/testing.h"

// Mistakes must cost time, or the car.

namespace hairpin::sim {
namespace {

using content::CarPart;
using content::Retirement;
using content::Surface;

constexpr Vec2 down_the_road{0_fx, -1_fx};
constexpr Controls recover_key{.recover = true};

/// Returns a stage with a stone wall across the road at 100 m.
content::Stage dead_end() {
  content::Stage stage = flat_stage(Surface::tarmac);
  stage.walls = {{.a = {-500_fx, -100_fx},
                  .b = {500_fx, -100_fx},
                  .normal = {0_fx, 1_fx},
                  .bottom_m = -1_fx,
                  .top_m = 100_fx,
                  .kind = content::wall_kinds::stone}};
  stage.build_indexes();
  return stage;
}

void hit_the_wall(TestRig& rig, int km_per_h, Angle heading = {}) {
  rig.launch({0_fx, -97_fx}, heading, direction_of(heading) * (Fixed(km_per_h) / 3.6_fx));
  rig.hold(keys_up, 3 * content::classic_steps_per_second);
}

/// Returns the distance that a car with `damage` covers in 20 s from rest, and its final speed.
std::pair<double, double> sprint(const content::Damage& damage) {
  static const content::Stage stage = flat_stage(Surface::gravel);
  RaceSetup race = race_on(stage);
  race.entries[0].damage = damage;
  TestRig rig(stage, race);
  for (int step = 0; step < 20 * content::classic_steps_per_second; ++step)
    rig.hold(keys(true, false, rig.turned_deg > 1 ? 1 : -static_cast<int>(rig.turned_deg < -1)));
  return {to_double(rig.car().progress.at_m), rig.speed_m_per_s()};
}

TEST(Penalty, EachRecoveryAddsTenSecondsToTheSplitsAfterIt) {
  const content::Stage stage = flat_stage(Surface::gravel);
  TestRig rig(stage);
  const Progress& progress = rig.car().progress;
  ASSERT_TRUE(rig.hold_until(keys(true), [&] { return progress.splits_cs.size() == 1; }));
  const int first_split = progress.splits_cs[0];
  EXPECT_LE(first_split, rig.state.time_cs());
  for (int recovery = 0; recovery < 2; ++recovery) {
    rig.hold(recover_key);
    rig.hold(keys(true), 30);
  }
  ASSERT_TRUE(rig.hold_until(keys(true), [&] { return progress.finished; }));
  EXPECT_EQ(progress.splits_cs[0], first_split);
  // The line is crossed during the last step.
  EXPECT_THAT(progress.splits_cs.back() - 2000 - rig.state.time_cs(),
              testing::AllOf(testing::Ge(-4), testing::Le(0)));
  EXPECT_EQ(progress.end_cs, rig.state.time_cs());

  rig.hold(recover_key, 30);
  EXPECT_EQ(progress.penalty_cs, 2000) << "the run is over";
}

TEST(Penalty, HammeringTheKeyDuringARecoveryCostsNoMore) {
  const content::Stage stage = flat_stage(Surface::gravel);
  TestRig rig(stage);
  for (int press = 0; press < 12; ++press) {
    rig.hold(recover_key);
    rig.hold({});
  }
  rig.hold({}, 30);
  EXPECT_EQ(rig.car().progress.penalty_cs, 1000);
}

TEST(Penalty, WheelToWheelACarWaitsThreeSecondsInsteadAndGainsNoGround) {
  const content::Stage stage = flat_stage(Surface::gravel);
  TestRig rig(stage, race_on(stage, "works-hatch", 2));
  rig.launch({0_fx, -200_fx}, 0_deg, down_the_road * 40);
  rig.hold(recover_key);
  const double asked_s = rig.time_s();
  const Fixed asked_m = rig.car().progress.at_m;
  ASSERT_TRUE(rig.hold_until(keys(true), [&] { return rig.car().recovery.count == 1; }));
  EXPECT_NEAR(rig.time_s() - asked_s, 3, 0.05);
  EXPECT_LE(rig.car().progress.at_m, asked_m);
  EXPECT_EQ(rig.car().progress.penalty_cs, 0);
}

TEST(Damage, OneBigCrashCostsPowerAndTopSpeedAndPullsTheSteering) {
  const content::Stage stage = dead_end();
  TestRig rig(stage);
  hit_the_wall(rig, 134);
  ASSERT_TRUE(rig.car().progress.is_running());
  const auto [sound_m, sound_m_per_s] = sprint({});
  const auto [damaged_m, damaged_m_per_s] = sprint(rig.car().damage);
  EXPECT_NEAR(damaged_m / sound_m, 0.8, 0.07);
  EXPECT_LT(damaged_m_per_s, sound_m_per_s * 0.92);

  rig.launch({0_fx, -500_fx}, 0_deg, down_the_road * 30);
  rig.turned_deg = 0;
  rig.hold(keys(true), 3 * content::classic_steps_per_second);
  EXPECT_GT(std::abs(rig.turned_deg), 3);
}

TEST(Damage, AfterAHardHitTheEngineSpluttersSoAWallIsASlowBrake) {
  const content::Stage stage = dead_end();
  const auto firing_steps_after = [&](int km_per_h) {
    TestRig rig(stage);
    rig.launch({0_fx, -96_fx}, 0_deg, down_the_road * (Fixed(km_per_h) / 3.6_fx));
    rig.hold_until(keys_up, [&] { return rig.car().impacts.count > 0; }, 3);
    int firing = 0;
    for (int step = 0; step < content::classic_steps_per_second; ++step) {
      rig.hold({.throttle = Controls::full / 2});
      firing += vehicle_output(rig.car()).engine_load > 0_fx ? 1 : 0;
    }
    return firing;
  };
  EXPECT_GE(firing_steps_after(15), 18);
  EXPECT_LE(firing_steps_after(70), 8);
}

TEST(Damage, TwoOrThreeBigCrashesEndTheRun) {
  const content::Stage stage = dead_end();
  for (const auto& [km_per_h, expected] : {std::pair{170, 2}, {134, 2}, {105, 3}}) {
    TestRig rig(stage);
    int crashes = 0;
    for (; crashes < 9 && rig.car().progress.is_running(); ++crashes) hit_the_wall(rig, km_per_h);
    EXPECT_EQ(crashes, expected) << km_per_h;
    EXPECT_EQ(rig.car().progress.retired, Retirement::engine);
    EXPECT_EQ(rig.count(content::Event::Kind::retired), 1);
  }
}

TEST(Damage, ARetiredCarNeitherDrivesNorRecoversNorFinishes) {
  const content::Stage stage = dead_end();
  TestRig rig(stage);
  hit_the_wall(rig, 150);
  hit_the_wall(rig, 150);
  ASSERT_TRUE(rig.car().progress.has_retired());
  const int recoveries = rig.car().recovery.count;
  rig.launch({0_fx, -2995_fx}, 0_deg, down_the_road * 20);
  rig.hold(recover_key, 30);
  rig.hold(keys(true), 100);
  EXPECT_EQ(rig.speed_m_per_s(), 0);
  EXPECT_EQ(rig.car().recovery.count, recoveries);
  EXPECT_TRUE(rig.car().progress.splits_cs.empty());
}

TEST(Damage, KnocksNeverEndARunAndADozenHardlySlowTheCar) {
  const content::Stage stage = dead_end();
  TestRig rig(stage);
  for (int knock = 0; knock < 12; ++knock) hit_the_wall(rig, 30);
  EXPECT_GT(sprint(rig.car().damage).first, sprint({}).first * 0.94);
  for (int knock = 0; knock < 60; ++knock) hit_the_wall(rig, 50);
  EXPECT_TRUE(rig.car().progress.is_running());
  EXPECT_GT(sprint(rig.car().damage).first, sprint({}).first * 0.6);
}

TEST(Damage, WithDamageOffNobodyRetires) {
  const content::Stage stage = dead_end();
  RaceSetup race = race_on(stage);
  race.damage = false;
  TestRig rig(stage, race);
  for (int crash = 0; crash < 6; ++crash) hit_the_wall(rig, 170);
  EXPECT_TRUE(rig.car().progress.is_running());
}

TEST(Damage, EveryClassStillPullsAwayOnGrassWithEveryPartDestroyed) {
  const content::Stage stage = flat_stage(Surface::grass);
  for (const std::string& name : content::car_class_names()) {
    RaceSetup race = race_on(stage, name);
    race.entries[0].damage.parts.fill(1_fx);
    TestRig rig(stage, race);
    EXPECT_TRUE(rig.hold_until(keys(true), [&] { return rig.speed_m_per_s() > 10; }, 10)) << name;
  }
}

TEST(Damage, TheDialReadsNothingWhileTheWheelsSpinAgainstAWall) {
  const content::Stage stage = dead_end();
  TestRig rig(stage);
  hit_the_wall(rig, 15);
  rig.hold(keys(true), 75);
  EXPECT_GT(vehicle_output(rig.car()).wheels[0].speed_m_per_s, 1_fx);
  EXPECT_LT(vehicle_output(rig.car()).speedometer_m_per_s, 0.25_fx);
}

TEST(Walls, RidingOneRoundABendLeavesTheCarFarSlowerThanItsTyresWould) {
  constexpr Fixed radius_m = 40_fx;
  const Vec2 centre{3_fx - radius_m, -100_fx};
  const auto point = [&](int piece) {
    return centre + right_of(direction_of(3_deg * Fixed(piece))) * radius_m;
  };
  content::Stage stage = flat_stage(Surface::gravel);
  stage.route.run_off_m = 1000_fx;
  for (int piece = 0; piece < 30; ++piece) {
    stage.walls.push_back({.a = point(piece),
                           .b = point(piece + 1),
                           .normal = -right_of(unit(point(piece + 1) - point(piece))),
                           .top_m = 2_fx,
                           .kind = content::wall_kinds::guard_rail});
  }
  stage.build_indexes();
  // Gravel gives 18 m/s² of cornering, and so 26 m/s round this bend.
  for (const int steer : {0, -1}) {
    TestRig rig(stage);
    rig.launch({1.9_fx, -98_fx}, 0_deg, down_the_road * 45);
    const double from_s = rig.time_s();
    double slowest_m_per_s = 45;
    while (rig.car().body.position.x > centre.x + 10_fx && rig.time_s() < from_s + 8) {
      const bool steers = rig.slip_deg() < 3 && rig.count(content::Event::Kind::scrape) > 0;
      rig.hold(keys(true, false, steers ? steer : 0));
      slowest_m_per_s = std::min(slowest_m_per_s, rig.speed_m_per_s());
    }
    EXPECT_LT(slowest_m_per_s, 26 * 0.85) << steer;
    EXPECT_GT(rig.car().damage.of(CarPart::suspension_front_right), 0.05_fx);
  }
}

TEST(Bushes, OneTakesAQuarterOfTheSpeedAndAThicketCanBeDrivenOutOf) {
  content::Stage stage = flat_stage(Surface::gravel);
  const auto plant = [&](Fixed at_m) {
    stage.obstacles.push_back({.kind = content::Obstacle::Kind::soft,
                               .foot = {0_fx, 0_fx, -at_m},
                               .height_m = 1.5_fx,
                               .half_length_m = 1_fx});
  };
  plant(100_fx);
  for (int bush = 0; bush < 10; ++bush) plant(200_fx + Fixed(2 * bush));
  stage.build_indexes();
  TestRig rig(stage);
  rig.launch({0_fx, -96_fx}, 0_deg, down_the_road * 30);
  rig.hold(keys_up, 10);
  EXPECT_NEAR(rig.speed_m_per_s(), 22.5, 2);
  EXPECT_EQ(rig.car().damage.overall(), 0_fx);

  rig.launch({0_fx, -200_fx}, 0_deg, {});
  EXPECT_TRUE(rig.hold_until(keys(true), [&] { return rig.car().progress.at_m > 225_fx; }, 5));
}

/// Returns a gravel road whose right-hand verge, of `surface`, has these heights at each metre from
/// 3 m outwards.
content::Stage with_verge(Surface surface, std::vector<Fixed> heights_m) {
  std::vector<Vec2> profile{{-60_fx, 0_fx}, {3_fx, 0_fx}};
  for (const Fixed height_m : heights_m) profile.push_back({profile.back().x + 1_fx, height_m});
  profile.push_back({60_fx, heights_m.back()});
  std::vector<content::GroundVertex> vertices;
  std::vector<content::GroundTriangle> triangles;
  const auto columns = static_cast<std::uint32_t>(profile.size());
  for (std::uint32_t row = 0; row <= 20; ++row) {
    for (std::uint32_t column = 0; column < columns; ++column) {
      const auto [x, height_m] = profile[column];
      vertices.push_back({{x, height_m, 20_fx - 20_fx * static_cast<int>(row)}});
      if (row == 0 || column == 0) continue;
      const std::uint32_t last = row * columns + column;
      const Surface own = column == 1 ? Surface::gravel : surface;
      triangles.push_back({{last, last - 1, last - columns - 1}, own});
      triangles.push_back({{last, last - columns - 1, last - columns}, own});
    }
  }
  content::Stage stage = flat_stage(Surface::gravel);
  stage.ground = content::Ground(std::move(vertices), std::move(triangles));
  return stage;
}

content::Stage with_ditch() { return with_verge(Surface::mud, {-0.45_fx, 0_fx}); }
content::Stage with_snow_bank() {
  return with_verge(Surface::snow_bank, {0.45_fx, 0.8_fx, 0.5_fx});
}
content::Stage with_bank() {
  return with_verge(Surface::grass, {0.5_fx, 1_fx, 1.5_fx, 2_fx, 2.5_fx});
}

TEST(Verges, TwoWheelsInADitchOrOnABankLoseAQuarterOfTheSpeedInASecond) {
  for (const content::Stage& stage : {with_ditch(), with_snow_bank(), with_bank()}) {
    TestRig rig(stage);
    rig.launch({2.8_fx, -50_fx}, 0_deg, down_the_road * 35);
    rig.hold(keys(true), content::classic_steps_per_second);
    EXPECT_LT(rig.speed_m_per_s(), 35 * 0.75);
  }
}

TEST(Verges, ASnowBankCanBeLeantOnLightly) {
  const content::Stage stage = with_snow_bank();
  TestRig rig(stage);
  rig.launch({2_fx, -50_fx}, -3_deg, direction_of(-3_deg) * 30);
  ASSERT_TRUE(rig.hold_until(keys(true), [&] {
    return vehicle_output(rig.car()).wheels[1].surface == Surface::snow_bank;
  }));
  rig.hold(keys(true, false, -1), 8);
  rig.hold(keys(true), 10);
  EXPECT_LT(rig.car().body.position.x, 2.3_fx);
  EXPECT_GT(rig.speed_m_per_s(), 26);
  EXPECT_EQ(rig.car().damage.overall(), 0_fx);
}

TEST(Verges, RunningIntoABankCostsSpeedAndDamage) {
  const content::Stage stage = with_bank();
  TestRig rig(stage);
  rig.launch({-2_fx, -50_fx}, -45_deg, direction_of(-45_deg) * 35);
  rig.hold(keys(true), 12);
  EXPECT_LT(rig.speed_m_per_s(), 20);
  EXPECT_GT(rig.car().damage.of(CarPart::suspension_front_right), 0.05_fx);
}

RC_GTEST_PROP(Verges, ACarAtRestAnywhereInOneCanDriveOut, ()) {
  static const std::array stages{with_ditch(), with_snow_bank(), with_bank()};
  const content::Stage& stage = stages[*rc::gen::element(0, 1, 2)];
  TestRig rig(stage, race_on(stage, *rc::gen::element("works-hatch", "classic-saloon",
                                                      "tiny-front-drive")));
  rig.launch({any_fixed(3_fx, 6_fx), -100_fx}, any_angle(), {});
  const Vec3 from = rig.car().body.position;
  RC_ASSERT(rig.hold_until(
      keys(true), [&] { return distance(rig.car().body.position, from) > 8_fx; }, 6));
  RC_ASSERT(rig.car().recovery.count == 0);
}

}  // namespace
}  // namespace hairpin::sim
