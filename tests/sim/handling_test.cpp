#include <utility>
#include <vector>

#include "app/options.h"
#include "support/proving_ground.h"
#include "support/testing.h"

// The expected figures are the original's, as docs/internals/handling.md lists them.

namespace hairpin::sim {
namespace {

constexpr double km_per_h = 1 / 3.6;

void reach(Trial& trial, double m_per_s) {
  ASSERT_TRUE(trial.hold_until(keys(true), [&] { return trial.speed_m_per_s() >= m_per_s; }));
}

double stopping_distance_m(const content::Stage& stage, const RaceSetup& race) {
  Trial trial(stage, race);
  reach(trial, 100 * km_per_h);
  const Vec3 from = trial.car().body.position;
  trial.hold_until(keys(false, true), [&] { return trial.speed_m_per_s() < 1.5; });
  return to_double(distance(from, trial.car().body.position));
}

double stopping_distance_m(content::Surface surface) {
  const content::Stage stage = flat_stage(surface);
  return stopping_distance_m(stage, race_on(stage));
}

/// A left key from 80 km/h, with throttle whenever the car is slower than that.
void hold_left(Trial& trial, int steps) {
  for (; steps > 0; --steps) trial.hold(keys(trial.speed_m_per_s() < 80 * km_per_h, false, -1));
}

TEST(Handling, LaunchesAsTheOriginalWasMeasuredTo) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  Trial trial(stage);
  trial.hold(keys(true), 7);
  EXPECT_NEAR(trial.speed_m_per_s(), 1.23, 0.123);
  trial.hold(keys(true), 95);
  EXPECT_NEAR(trial.speed_m_per_s(), 28.3, 2.83);
}

TEST(Handling, TopSpeedIsSetByTheGearingAndTheDialFlattersItByAFifth) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  for (const auto& [gearing, top_km_per_h] : {std::pair{content::Gearing::shortest, 135},
                                              {content::Gearing::standard, 174},
                                              {content::Gearing::longest, 212}}) {
    RaceSetup race = race_on(stage);
    race.entries[0].setup.gearing = gearing;
    Trial trial(stage, race);
    trial.hold(keys(true), 40 * content::steps_per_second);
    EXPECT_NEAR(trial.speed_m_per_s() / km_per_h, top_km_per_h, top_km_per_h * 0.08);
    EXPECT_NEAR(to_double(vehicle_output(trial.car()).speedometer_m_per_s) / trial.speed_m_per_s(),
                1.2, 0.03);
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

TEST(Handling, AHeldKeyStartsASlideThatEndsByItself) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  Trial trial(stage);
  reach(trial, 80 * km_per_h);
  hold_left(trial, content::steps_per_second);
  EXPECT_NEAR(trial.yaw_deg_per_s, 98, 98 * 0.2);
  EXPECT_NEAR(trial.slip_deg(), 36, 36 * 0.3);

  trial.hold(keys(true), 3 * content::steps_per_second);
  EXPECT_EQ(trial.yaw_deg_per_s, 0);
  EXPECT_NEAR(trial.slip_deg(), 0, 3);
  EXPECT_GT(trial.speed_m_per_s(), 15);
}

TEST(Handling, TheHandbrakeTurnsItSquareInAboutASecond) {
  for (const content::Surface surface :
       {content::Surface::gravel, content::Surface::tarmac, content::Surface::snow}) {
    const content::Stage stage = flat_stage(surface);
    Trial trial(stage);
    reach(trial, 60 * km_per_h);
    const double from_s = trial.time_s();
    ASSERT_TRUE(
        trial.hold_until(keys(false, false, -1, true), [&] { return trial.turned_deg >= 90; }));
    EXPECT_NEAR(trial.time_s() - from_s, 1.2, 0.2) << name_of(surface);
  }
}

TEST(Handling, KeySteeringIsQuickAtFirstAndSlowNearFullLock) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  Trial trial(stage);
  for (const auto& [steps, fraction] : {std::pair{5, 0.24}, {5, 0.39}, {15, 0.61}, {25, 0.76}}) {
    trial.hold(keys(false, false, -1), steps);
    EXPECT_NEAR(to_double(vehicle_output(trial.car()).steering), fraction, 0.015);
  }
}

TEST(Handling, GrassPunishesWithDrag) {
  const content::Stage stage = flat_stage(content::Surface::grass);
  Trial trial(stage);
  trial.hold(keys(true), 15 * content::steps_per_second);
  EXPECT_NEAR(trial.speed_m_per_s(), 24.9, 2.5);
}

TEST(Handling, AClimbHardlyDisturbsThePaceAndAParkedCarStaysPut) {
  const content::Stage level = flat_stage(content::Surface::gravel);
  const content::Stage hill =
      profiled_stage(content::Surface::gravel, [](Fixed at_m) { return at_m * 0.15_fx; });
  Trial on_level(level);
  Trial on_hill(hill);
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
  Trial trial(stage);
  ASSERT_TRUE(trial.hold_until(
      keys(true), [&] { return std::get<ClassicState>(trial.car().vehicle).steps_in_air > 0; }));
  const double take_off_s = trial.time_s();
  // It leaves the far slope at 0.3 of its speed, and comes back at 30 m/s².
  const double expected_s = 2 * 0.3 * trial.speed_m_per_s() / 30;
  ASSERT_TRUE(
      trial.hold_until(keys(true), [&] { return trial.count(content::Event::Kind::landing) > 0; }));
  EXPECT_NEAR(trial.time_s() - take_off_s, expected_s, 0.15);
  EXPECT_FALSE(vehicle_output(trial.car()).tumbling);
  EXPECT_EQ(trial.car().damage.overall(), 0_fx);
}

TEST(Gearbox, TheBrakeBecomesReverseAtRest) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  Trial trial(stage);
  trial.hold(keys(false, true), 50);
  EXPECT_EQ(vehicle_output(trial.car()).gear, -1);
  EXPECT_GT(trial.car().body.position.z, 5_fx);
}

TEST(Gearbox, AManualBoxWaitsAtTheLimiterAndAnAutomaticKeepsAChosenGearForAWhile) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  Controls up = keys(true);
  up.shift = 1;
  RaceSetup race = race_on(stage);
  race.entries[0].setup.automatic = false;
  Trial manual(stage, race);
  manual.hold(keys(true), 200);
  EXPECT_NEAR(manual.speed_m_per_s() / km_per_h, 60 * 1.08, 4);
  manual.hold(up);
  EXPECT_EQ(vehicle_output(manual.car()).gear, 2);

  Trial automatic(stage);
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
    Trial trial(stage, race_on(stage, name));
    reach(trial, 100 * km_per_h);
    EXPECT_NEAR(trial.time_s(), to_100_s, to_100_s * 0.12) << name;
    trial.hold(keys(true), 30 * content::steps_per_second);
    EXPECT_NEAR(trial.speed_m_per_s() / km_per_h, top_km_per_h, top_km_per_h * 0.12) << name;
  }
}

RC_GTEST_PROP(Handling, LeftMirrorsRightOnSmoothGround, ()) {
  static const content::Stage stage = flat_stage(content::Surface::tarmac);
  Trial left(stage);
  Trial right(stage);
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
