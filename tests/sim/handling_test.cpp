#include <utility>
#include <vector>

#include "app/options.h"
#include "support/test_rig.h"
#include "support/testing.h"

// The expected figures are the original's, as docs/internals/handling.md lists them.

namespace hairpin::sim {
namespace {

constexpr double km_per_h = 1 / 3.6;

void reach(TestRig& rig, double m_per_s) {
  ASSERT_TRUE(rig.hold_until(keys(true), [&] { return rig.speed_m_per_s() >= m_per_s; }));
}

double stopping_distance_m(const content::Stage& stage, const RaceSetup& race) {
  TestRig rig(stage, race);
  reach(rig, 100 * km_per_h);
  const Vec3 from = rig.car().body.position;
  rig.hold_until(keys(false, true), [&] { return rig.speed_m_per_s() < 1.5; });
  return to_double(distance(from, rig.car().body.position));
}

double stopping_distance_m(content::Surface surface) {
  const content::Stage stage = flat_stage(surface);
  return stopping_distance_m(stage, race_on(stage));
}

/// Holds the left key, and applies throttle whenever the car is slower than 80 km/h.
void hold_left(TestRig& rig, int steps) {
  for (; steps > 0; --steps) rig.hold(keys(rig.speed_m_per_s() < 80 * km_per_h, false, -1));
}

TEST(Handling, LaunchesAsTheOriginalWasMeasuredTo) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  TestRig rig(stage);
  rig.hold(keys(true), 7);
  EXPECT_NEAR(rig.speed_m_per_s(), 1.23, 0.123);
  rig.hold(keys(true), 95);
  EXPECT_NEAR(rig.speed_m_per_s(), 28.3, 2.83);
}

TEST(Handling, TopSpeedIsSetByTheGearingAndTheDialFlattersItByAFifth) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  for (const auto& [gearing, top_km_per_h] : {std::pair{content::Gearing::shortest, 135},
                                              {content::Gearing::standard, 174},
                                              {content::Gearing::longest, 212}}) {
    RaceSetup race = race_on(stage);
    race.entries[0].setup.gearing = gearing;
    TestRig rig(stage, race);
    rig.hold(keys(true), 40 * content::classic_steps_per_second);
    EXPECT_NEAR(rig.speed_m_per_s() / km_per_h, top_km_per_h, top_km_per_h * 0.08);
    EXPECT_NEAR(to_double(vehicle_output(rig.car()).speedometer_m_per_s) / rig.speed_m_per_s(), 1.2,
                0.03);
  }
}

TEST(Handling, StopsFrom100InTheOriginalsDistances) {
  EXPECT_NEAR(stopping_distance_m(content::Surface::gravel), 32, 32 * 0.15);
  EXPECT_NEAR(stopping_distance_m(content::Surface::tarmac), 33, 33 * 0.15);
  EXPECT_NEAR(stopping_distance_m(content::Surface::snow), 41, 41 * 0.15);
  EXPECT_NEAR(stopping_distance_m(content::Surface::ice), 46, 46 * 0.15);
}

TEST(Handling, RainTheWrongTyreAndWeakBrakesEachLengthenAStop) {
  const content::Stage stage = flat_stage(content::Surface::tarmac);
  const double dry_m = stopping_distance_m(content::Surface::tarmac);
  RaceSetup wet = race_on(stage);
  wet.conditions.start_weather = wet.conditions.finish_weather = content::Weather::storm;
  wet.entries[0].setup.tyre = content::Tyre::wet_tarmac;
  const double wet_m = stopping_distance_m(stage, wet);
  EXPECT_NEAR(wet_m, 41, 41 * 0.15);
  wet.entries[0].setup.tyre = content::Tyre::dry_tarmac;
  EXPECT_GT(stopping_distance_m(stage, wet), wet_m + 2);
  RaceSetup weak = race_on(stage);
  weak.entries[0].setup.brake_power.position = 0;
  EXPECT_GT(stopping_distance_m(stage, weak), dry_m * 1.5);
}

TEST(Handling, TurnsInAsTheOriginalDoesOnEverySurface) {
  struct Figures {
    content::Surface surface;
    bool wet;
    double half_second_deg_per_s, second_deg_per_s, turned_deg, slip_deg;
  };
  for (const Figures& original :
       std::vector<Figures>{{content::Surface::tarmac, false, 77, 112, 74, 30},
                            {content::Surface::tarmac, true, 79, 103, 73, 33},
                            {content::Surface::gravel, false, 77, 98, 71, 36},
                            {content::Surface::snow, false, 74, 94, 67, 38},
                            {content::Surface::ice, false, 70, 92, 64, 38}}) {
    SCOPED_TRACE(name_of(original.surface));
    const content::Stage stage = flat_stage(original.surface);
    RaceSetup race = race_on(stage);
    if (original.wet) {
      race.conditions.start_weather = race.conditions.finish_weather = content::Weather::storm;
      race.entries[0].setup.tyre = content::Tyre::wet_tarmac;
    }
    TestRig rig(stage, race);
    reach(rig, 80 * km_per_h);
    // Half a second falls between two steps.
    hold_left(rig, 12);
    const double before_deg_per_s = rig.yaw_deg_per_s;
    hold_left(rig, 1);
    EXPECT_NEAR((before_deg_per_s + rig.yaw_deg_per_s) / 2 / original.half_second_deg_per_s, 1,
                0.1);
    hold_left(rig, 12);
    EXPECT_NEAR(rig.yaw_deg_per_s / original.second_deg_per_s, 1, 0.1);
    EXPECT_NEAR(rig.turned_deg / original.turned_deg, 1, 0.1);
    EXPECT_NEAR(rig.slip_deg() / original.slip_deg, 1, 0.15);
  }
}

TEST(Handling, AHeldKeyStartsASlideThatEndsByItself) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  TestRig rig(stage);
  reach(rig, 80 * km_per_h);
  hold_left(rig, content::classic_steps_per_second);
  ASSERT_GT(rig.slip_deg(), 30);
  rig.hold(keys(true), 3 * content::classic_steps_per_second);
  EXPECT_EQ(rig.yaw_deg_per_s, 0);
  EXPECT_NEAR(rig.slip_deg(), 0, 3);
  EXPECT_GT(rig.speed_m_per_s(), 15);
}

TEST(Handling, TheHandbrakeTurnsItSquareInAboutASecond) {
  for (const content::Surface surface :
       {content::Surface::gravel, content::Surface::tarmac, content::Surface::snow}) {
    const content::Stage stage = flat_stage(surface);
    TestRig rig(stage);
    reach(rig, 60 * km_per_h);
    const double from_s = rig.time_s();
    ASSERT_TRUE(rig.hold_until(keys(false, false, -1, true), [&] { return rig.turned_deg >= 90; }));
    EXPECT_NEAR(rig.time_s() - from_s, 1.2, 0.2) << name_of(surface);
  }
}

TEST(Handling, KeySteeringIsQuickAtFirstAndSlowNearFullLock) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  TestRig rig(stage);
  for (const auto& [steps, fraction] : {std::pair{5, 0.24}, {5, 0.39}, {15, 0.61}, {25, 0.76}}) {
    rig.hold(keys(false, false, -1), steps);
    EXPECT_NEAR(to_double(vehicle_output(rig.car()).steering), fraction, 0.015);
  }
}

TEST(Handling, SoftGroundPunishesWithDrag) {
  const content::Stage stage = flat_stage(content::Surface::soft_earth);
  TestRig rig(stage);
  rig.hold(keys(true), 15 * content::classic_steps_per_second);
  EXPECT_NEAR(rig.speed_m_per_s(), 24.9, 2.5);
}

TEST(Handling, AClimbHardlyDisturbsThePaceAndAParkedCarStaysPut) {
  const content::Stage level = flat_stage(content::Surface::gravel);
  const content::Stage hill =
      profiled_stage(content::Surface::gravel, [](Fixed at_m) { return at_m * 0.15_fx; });
  TestRig on_level(level);
  TestRig on_hill(hill);
  const Vec3 parked = on_hill.car().body.position;
  on_hill.hold(keys_up, 100);
  EXPECT_LT(distance(on_hill.car().body.position, parked), 0.01_fx);
  on_level.hold(keys(true), 100);
  on_hill.hold(keys(true), 100);
  EXPECT_NEAR(on_hill.speed_m_per_s() / on_level.speed_m_per_s(), 0.96, 0.03);
}

TEST(Handling, AJumpLastsAsLongAsTripleGravitySaysAndDoesNoHarm) {
  const content::Stage stage = profiled_stage(
      content::Surface::gravel, [](Fixed at_m) { return -abs(at_m - 400_fx) * 0.15_fx; });
  TestRig rig(stage);
  ASSERT_TRUE(rig.hold_until(
      keys(true), [&] { return std::get<ClassicState>(rig.car().vehicle).steps_in_air > 0; }));
  const double take_off_s = rig.time_s();
  // The car leaves the far slope with 0.3 of its speed upwards, and falls at 30 m/s².
  const double expected_s = 2 * 0.3 * rig.speed_m_per_s() / 30;
  ASSERT_TRUE(
      rig.hold_until(keys(true), [&] { return rig.count(content::Event::Kind::landing) > 0; }));
  EXPECT_NEAR(rig.time_s() - take_off_s, expected_s, 0.15);
  EXPECT_FALSE(vehicle_output(rig.car()).tumbling);
  EXPECT_EQ(rig.car().damage.overall(), 0_fx);
}

TEST(Gearbox, TheBrakeBecomesReverseAtRest) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  TestRig rig(stage);
  rig.hold(keys(false, true), 50);
  EXPECT_EQ(vehicle_output(rig.car()).gear, -1);
  EXPECT_GT(rig.car().body.position.z, 5_fx);
}

TEST(Gearbox, AManualBoxWaitsAtTheLimiterAndAnAutomaticKeepsAChosenGearForAWhile) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  Controls up = keys(true);
  up.shift = 1;
  RaceSetup race = race_on(stage);
  race.entries[0].setup.automatic = false;
  TestRig manual(stage, race);
  manual.hold(keys(true), 200);
  EXPECT_NEAR(manual.speed_m_per_s() / km_per_h, 60 * 1.08, 4);
  manual.hold(up);
  EXPECT_EQ(vehicle_output(manual.car()).gear, 2);

  TestRig automatic(stage);
  automatic.hold(up);
  automatic.hold(keys_up, 50);
  EXPECT_EQ(vehicle_output(automatic.car()).gear, 2);
  automatic.hold(keys_up, 50);
  EXPECT_EQ(vehicle_output(automatic.car()).gear, 1);
}

TEST(Handling, EachClassAcceleratesAndTopsOutAsItsOriginal) {
  struct Figures {
    const char* name;
    double to_100_s, top_km_per_h;
  };
  const content::Stage stage = flat_stage(content::Surface::gravel);
  for (const auto& [name, to_100_s, top_km_per_h] :
       std::vector<Figures>{{"works-hatch", 3.6, 174},
                            {"works-saloon", 3.6, 174},
                            {"works-compact", 3.6, 174},
                            {"works-boxer", 3.6, 174},
                            {"works-supermini", 3.6, 174},
                            {"works-notchback", 3.4, 174},
                            {"box-arch", 3.1, 174},
                            {"rear-drive-turbo", 4.0, 157},
                            {"tiny-front-drive", 4.3, 155},
                            {"mid-engine-six", 2.7, 174},
                            {"wedge", 3.4, 174},
                            {"mid-engine-turbo", 2.5, 174},
                            {"junior-coupe", 3.4, 174},
                            {"classic-saloon", 4.1, 155}}) {
    TestRig rig(stage, race_on(stage, name));
    reach(rig, 100 * km_per_h);
    EXPECT_NEAR(rig.time_s(), to_100_s, to_100_s * 0.12) << name;
    rig.hold(keys(true), 30 * content::classic_steps_per_second);
    EXPECT_NEAR(rig.speed_m_per_s() / km_per_h, top_km_per_h, top_km_per_h * 0.12) << name;
  }
}

RC_GTEST_PROP(Handling, LeftMirrorsRightOnSmoothGround, ()) {
  static const content::Stage stage = flat_stage(content::Surface::tarmac);
  TestRig left(stage);
  TestRig right(stage);
  for (int change = 0; change < 6; ++change) {
    const bool throttle = *rc::gen::inRange(0, 4) > 0;
    const int steer = *rc::gen::element(-1, 0, 1);
    left.hold(keys(throttle, false, steer), 15);
    right.hold(keys(throttle, false, -steer), 15);
  }
  const Vec3 mirrored{-right.car().body.position.x, right.car().body.position.y,
                      right.car().body.position.z};
  RC_ASSERT(distance(left.car().body.position, mirrored) < 0.05_fx);
}

}  // namespace
}  // namespace hairpin::sim
