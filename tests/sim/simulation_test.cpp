#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "support/test_rig.h"
#include "support/testing.h"

// The expected figures are those of real rally cars. docs/manual/simulation.md has their sources.

namespace hairpin::sim {
namespace {

using content::Setting;
using content::Surface;

constexpr double hundred_km_per_h = 100 / 3.6;
constexpr int one_second = 100;
constexpr Controls flat_out{.throttle = Controls::full}, braking{.brake = Controls::full};

/// Level ground that is road all over, with the tyres that suit it.
content::Stage skid_pad(Surface surface) {
  content::Stage stage = flat_stage(surface);
  stage.tyre = surface == Surface::tarmac ? content::Tyre::dry_tarmac
               : surface == Surface::snow ? content::Tyre::studded
                                          : content::Tyre::dry_gravel;
  for (auto& point : stage.route.points) point.width_m = 9000_fx;
  stage.route.run_off_m = 9000_fx;
  return stage;
}

RaceSetup bare_car(const content::Stage& stage, std::string_view car_class = "works-hatch") {
  return in_simulation(race_on(stage, car_class));
}

RaceSetup car_with(const content::Stage& stage, Setting setting, std::uint8_t position) {
  RaceSetup race = bare_car(stage);
  race.entries[0].setup.settings[index_of(setting)].position = position;
  return race;
}

TestRig rolling_at(const content::Stage& stage, const RaceSetup& race, double m_per_s) {
  TestRig rig(stage, race);
  rig.launch({0_fx, -1000_fx}, 0_deg, {0_fx, to_fixed(-m_per_s)});
  return rig;
}

/// `left` is a fraction of full lock, and the pedals are from 0 to 1.
Controls analogue(double left, double throttle, double brake = 0) {
  const auto level = [](double pedal) {
    return static_cast<std::uint8_t>(std::clamp(pedal, 0.0, 1.0) * Controls::full);
  };
  return {.steer = static_cast<std::int16_t>(-std::clamp(left, -1.0, 1.0) * Controls::full_lock),
          .throttle = level(throttle),
          .brake = level(brake)};
}

double cruising_throttle(const TestRig& rig, double m_per_s) {
  return 0.3 + 0.3 * (m_per_s - rig.speed_m_per_s());
}

/// Drives flat out for one step, and keeps the car pointing down the road.
void accelerate(TestRig& rig) {
  rig.hold(analogue(-to_double(rig.nose().degrees()) / 40 - rig.yaw_deg_per_s / 190, 1));
}

double seconds_to_a_hundred(const content::Stage& stage, const RaceSetup& race) {
  TestRig rig(stage, race);
  while (rig.speed_m_per_s() < hundred_km_per_h && rig.time_s() < 30) accelerate(rig);
  return rig.time_s();
}

double top_km_per_h(const content::Stage& stage, const RaceSetup& race) {
  TestRig rig(stage, race);
  while (rig.time_s() < 45) accelerate(rig);
  return rig.speed_m_per_s() * 3.6;
}

double stop_from_a_hundred_m(const content::Stage& stage, const RaceSetup& race) {
  TestRig rig = rolling_at(stage, race, hundred_km_per_h);
  const Vec3 from = rig.car().body.position;
  rig.hold_until(braking, [&] { return rig.speed_m_per_s() < 0.2; });
  return to_double(distance(from, rig.car().body.position));
}

/// Drives for eight seconds, and returns the mean leftward acceleration of the last three.
double lateral_g(TestRig& rig, const auto& driver) {
  double sum_m_per_s = 0;
  for (int step = 0; step < 8 * one_second; ++step) {
    const Vec2 before = flat(rig.car().body.velocity);
    rig.hold(driver(step));
    if (step >= 5 * one_second)
      sum_m_per_s += to_double(cross(before, flat(rig.car().body.velocity))) / rig.speed_m_per_s();
  }
  return sum_m_per_s / 3 / 9.81;
}

/// Circles at 72 km/h on each of several locks, and returns the best that does not end in a spin.
double steady_cornering_g(const content::Stage& stage, const RaceSetup& race) {
  double best_g = 0;
  for (const double lock : {0.17, 0.23, 0.3, 0.4}) {
    TestRig rig = rolling_at(stage, race, 20);
    const double g = lateral_g(rig, [&](int step) {
      return analogue(lock * std::min(step / 150.0, 1.0), cruising_throttle(rig, 20));
    });
    if (std::abs(rig.slip_deg()) < 45) best_g = std::max(best_g, g);
  }
  return best_g;
}

/// Circles at 80 km/h while the steering holds the body at `slip_deg`.
double sliding_g(const content::Stage& stage, double slip_deg) {
  TestRig rig = rolling_at(stage, bare_car(stage), 22);
  double trim = 0;
  return lateral_g(rig, [&](int /*step*/) {
    const double error_deg = slip_deg - rig.slip_deg();
    trim = std::clamp(trim + error_deg * 0.0003, -0.5, 0.5);
    return analogue(0.43 - rig.slip_deg() / 38 + error_deg * 0.03 + trim - rig.yaw_deg_per_s / 115,
                    cruising_throttle(rig, 22) + 0.1);
  });
}

/// Settles into a left bend on part throttle, then returns the slip after a second of the pedals.
double slip_deg_after(const content::Stage& stage, const RaceSetup& race, double throttle,
                      double brake, double m_per_s = 22) {
  constexpr double lock = 0.2;
  TestRig rig = rolling_at(stage, race, m_per_s);
  for (int step = 0; step < 3 * one_second; ++step)
    rig.hold(analogue(lock, cruising_throttle(rig, m_per_s)));
  rig.hold(analogue(lock, throttle, brake), one_second);
  return rig.slip_deg();
}

double pitch_deg(TestRig& rig) {
  return std::asin(to_double(rig.car().body.orientation.axes().forward.y)) * 57.296;
}

SimulationState& vehicle_of(TestRig& rig) { return std::get<SimulationState>(rig.car().vehicle); }

TEST(SimulationFigures, ItLaunchesAndTopsOutLikeAWorksCarOnGravel) {
  const content::Stage gravel = skid_pad(Surface::gravel);
  EXPECT_NEAR(seconds_to_a_hundred(gravel, bare_car(gravel)), 4.1, 4.1 * 0.12);
  EXPECT_NEAR(top_km_per_h(gravel, bare_car(gravel)), 192.5, 12.5);
}

TEST(SimulationFigures, ItStopsFromAHundred) {
  for (const auto& [surface, expected_m] :
       {std::pair{Surface::tarmac, 30.0}, {Surface::gravel, 50.0}, {Surface::snow, 70.0}}) {
    const content::Stage stage = skid_pad(surface);
    EXPECT_NEAR(stop_from_a_hundred_m(stage, bare_car(stage)), expected_m, expected_m * 0.2);
  }
}

TEST(SimulationFigures, ItCorners) {
  const content::Stage tarmac = skid_pad(Surface::tarmac), gravel = skid_pad(Surface::gravel);
  EXPECT_NEAR(steady_cornering_g(tarmac, bare_car(tarmac)), 1.35, 0.15);
  EXPECT_NEAR(steady_cornering_g(gravel, bare_car(gravel)), 0.925, 0.175);
}

TEST(SimulationFigures, ItFallsInRealGravity) {
  const content::Stage gravel = skid_pad(Surface::gravel);
  TestRig rig = rolling_at(gravel, bare_car(gravel), 0);
  rig.car().body.position.y += 30_fx;
  rig.hold({}, one_second / 2);
  const Fixed before_m_per_s = rig.car().body.velocity.y;
  rig.hold({}, one_second);
  EXPECT_NEAR(to_double(before_m_per_s - rig.car().body.velocity.y), 9.8, 0.1);
}

TEST(SimulationBehaviour, LiftingAndTrailBrakingRotateTheCar) {
  const content::Stage gravel = skid_pad(Surface::gravel);
  const double cruising_deg = slip_deg_after(gravel, bare_car(gravel), 0.3, 0);
  EXPECT_GT(slip_deg_after(gravel, bare_car(gravel), 0, 0), cruising_deg + 2);
  EXPECT_GT(slip_deg_after(gravel, bare_car(gravel), 0, 0.25), cruising_deg + 4);
}

TEST(SimulationBehaviour, AFlickAndTheHandbrakeTurnItIntoAHairpin) {
  const content::Stage gravel = skid_pad(Surface::gravel);
  const auto turn_deg = [&](double flick, bool handbrake) {
    TestRig rig = rolling_at(gravel, bare_car(gravel), 18);
    rig.hold(analogue(-flick, 0), one_second * 6 / 10);
    const double before_deg = rig.turned_deg;
    Controls controls = analogue(0.4, 0);
    controls.handbrake = Controls::full_if(handbrake);
    rig.hold(controls, one_second * 8 / 10);
    rig.hold(analogue(0.4, 0), one_second * 7 / 10);
    return std::pair{rig.turned_deg - before_deg, rig.slip_deg()};
  };
  EXPECT_GT(turn_deg(0, true).first, turn_deg(0, false).first * 1.4);
  EXPECT_GT(turn_deg(0.4, false).second, turn_deg(0, false).second + 3);
}

TEST(SimulationBehaviour, ASlideIsFasterThanGripOnGravelAndSlowerOnTarmac) {
  const content::Stage tarmac = skid_pad(Surface::tarmac), gravel = skid_pad(Surface::gravel);
  EXPECT_GT(sliding_g(gravel, 25), sliding_g(gravel, 8) * 1.05);
  EXPECT_LT(sliding_g(tarmac, 25), steady_cornering_g(tarmac, bare_car(tarmac)) * 0.85);
}

TEST(SimulationAids, AHeldSteeringKeyKeepsTheCarTurning) {
  const content::Stage gravel = skid_pad(Surface::gravel);
  TestRig rig = rolling_at(gravel, in_simulation(race_on(gravel), content::all_aids), 31);
  for (int half_second = 0; half_second < 14; ++half_second) {
    const double before_deg = rig.turned_deg;
    rig.hold(keys(true, false, -1), one_second / 2);
    EXPECT_GT(rig.turned_deg - before_deg, 2) << half_second;
  }
}

TEST(SimulationBehaviour, AClimbCostsItsShareOfGravity) {
  const auto coasting_loss_m_per_s = [](Fixed slope) {
    const content::Stage hill =
        profiled_stage(Surface::gravel, [slope](Fixed at_m) { return at_m * slope; });
    TestRig rig = rolling_at(hill, bare_car(hill), 25);
    rig.hold({}, one_second);
    const double before_m_per_s = rig.speed_m_per_s();
    rig.hold({}, one_second);
    return before_m_per_s - rig.speed_m_per_s();
  };
  EXPECT_NEAR(coasting_loss_m_per_s(0.15_fx) - coasting_loss_m_per_s(0_fx), 9.81 * 0.148, 0.35);
}

TEST(SimulationBehaviour, BrakingInFlightDipsTheNose) {
  const content::Stage gravel = skid_pad(Surface::gravel);
  const auto pitch_deg_after = [&](Controls controls) {
    TestRig rig = rolling_at(gravel, bare_car(gravel), 35);
    rig.car().body.position.y += 10_fx;
    rig.hold(controls, one_second);
    return pitch_deg(rig);
  };
  EXPECT_LT(pitch_deg_after(braking), pitch_deg_after(flat_out) - 8);
}

TEST(SimulationBehaviour, ItRestsStillOnASlopeWhicheverWayItFaces) {
  const content::Stage hill =
      profiled_stage(Surface::gravel, [](Fixed at_m) { return at_m * 0.25_fx; });
  for (const Angle heading : {0_deg, 45_deg, 90_deg}) {
    TestRig rig(hill, bare_car(hill));
    rig.launch({0_fx, -100_fx}, heading, {});
    rig.hold({.handbrake = Controls::full}, 3 * one_second);
    const Vec3 settled = rig.car().body.position;
    rig.hold({.handbrake = Controls::full}, 30 * one_second);
    EXPECT_LT(to_double(distance(settled, rig.car().body.position)), 0.002);
  }
}

TEST(SimulationBehaviour, TheSuspensionSwallowsALanding) {
  const content::Stage gravel = skid_pad(Surface::gravel);
  TestRig rig = rolling_at(gravel, bare_car(gravel), 30);
  rig.car().body.position.y += 1.5_fx;
  rig.hold({}, 3 * one_second);
  EXPECT_EQ(rig.count(content::Event::Kind::landing), 1);
  EXPECT_EQ(rig.car().impacts.count, 0);
}

TEST(SimulationClasses, PowerSwingsTheTailOfARearDriveCarAndStraightensAFrontDriveOne) {
  const content::Stage gravel = skid_pad(Surface::gravel);
  const auto added_slip_deg = [&](std::string_view car_class) {
    const RaceSetup race = bare_car(gravel, car_class);
    return slip_deg_after(gravel, race, 1, 0, 14) - slip_deg_after(gravel, race, 0.2, 0, 14);
  };
  EXPECT_GT(added_slip_deg("classic-saloon"), 15);
  EXPECT_LT(added_slip_deg("junior-coupe"), 0);
}

TEST(SimulationClasses, AGroupBTurboTakesTimeToBoost) {
  const content::Stage tarmac = skid_pad(Surface::tarmac);
  const auto boost_after_a_third = [&](std::string_view car_class) {
    TestRig rig = rolling_at(tarmac, bare_car(tarmac, car_class), 30);
    rig.hold(flat_out, one_second / 3);
    return to_double(vehicle_output(rig.car()).boost);
  };
  EXPECT_GT(boost_after_a_third("works-hatch"), 0.8);
  EXPECT_LT(boost_after_a_third("mid-engine-turbo"), 0.55);
}

TEST(SimulationSetUp, GearsBrakesAndTyresMatter) {
  const content::Stage tarmac = skid_pad(Surface::tarmac);
  EXPECT_LT(top_km_per_h(tarmac, car_with(tarmac, Setting::top_speed, 0)),
            top_km_per_h(tarmac, bare_car(tarmac)) - 15);
  const double standard_m = stop_from_a_hundred_m(tarmac, bare_car(tarmac));
  RaceSetup race = bare_car(tarmac);
  race.entries[0].setup.aids.abs = true;
  EXPECT_LT(stop_from_a_hundred_m(tarmac, race), standard_m * 0.95);
  race = bare_car(tarmac);
  race.entries[0].setup.tyre = content::Tyre::studded;
  EXPECT_GT(stop_from_a_hundred_m(tarmac, race), standard_m * 1.2);
  EXPECT_GT(slip_deg_after(tarmac, car_with(tarmac, Setting::brake_bias, 0), 0, 0.5),
            slip_deg_after(tarmac, car_with(tarmac, Setting::brake_bias, 10), 0, 0.5) + 2);
}

TEST(SimulationSetUp, TheLightestAndHeaviestCarsDriveAtBothEndsOfEverySetting) {
  using Limits = content::CarModifications;
  for (const Surface surface : {Surface::tarmac, Surface::gravel}) {
    const content::Stage stage = skid_pad(surface);
    for (const std::string& name : content::car_class_names()) {
      for (int corner = 0; corner < 4; ++corner) {
        RaceSetup race = bare_car(stage);
        race.entries[0].spec = content::simulation_version(
            content::car_class(name),
            {.mass_kg = Fixed(corner < 2 ? Limits::min_mass_kg : Limits::max_mass_kg)});
        race.entries[0].setup.settings.fill({static_cast<std::uint8_t>(corner % 2 * 10)});
        TestRig rig = rolling_at(stage, race, 20);
        rig.car().body.position.y += 1_fx;
        rig.hold(analogue(0, 0.3), 2 * one_second);
        EXPECT_NEAR(rig.speed_m_per_s(), 20, 8) << name << ", " << corner;
      }
    }
  }
}

TEST(SimulationClasses, EveryOneRunsStraightAgainAfterATwitchAtSpeed) {
  const content::Stage tarmac = skid_pad(Surface::tarmac);
  for (const std::string& name : content::car_class_names()) {
    TestRig rig = rolling_at(tarmac, bare_car(tarmac, name), 42);
    rig.hold(analogue(0.08, 1), one_second * 3 / 10);
    rig.hold(flat_out, 3 * one_second);
    EXPECT_NEAR(rig.slip_deg(), 0, 2) << name;
  }
}

TEST(SimulationSetUp, StifferSpringsDiveLess) {
  const content::Stage tarmac = skid_pad(Surface::tarmac);
  const auto dive_deg = [&](std::uint8_t position) {
    TestRig rig = rolling_at(tarmac, car_with(tarmac, Setting::front_springs, position), 40);
    rig.hold(analogue(0, 0, 0.6), one_second);
    return -pitch_deg(rig);
  };
  EXPECT_GT(dive_deg(0), dive_deg(10) * 1.2);
}

TEST(SimulationDamage, AWallAtAHundredEndsTheStageUnlessTerminalDamageIsOff) {
  content::Stage stage = skid_pad(Surface::tarmac);
  stage.walls = {{.a = {-60_fx, -1005_fx},
                  .b = {60_fx, -1005_fx},
                  .normal = {0_fx, 1_fx},
                  .top_m = 2_fx,
                  .kind = content::wall_kinds::stone}};
  stage.build_indexes();
  const auto retires = [&](double m_per_s, bool terminal_damage) {
    RaceSetup race = bare_car(stage);
    race.terminal_damage = terminal_damage;
    TestRig rig = rolling_at(stage, race, m_per_s);
    rig.hold({}, one_second);
    EXPECT_GT(rig.car().impacts.count, 0);
    return rig.car().progress.has_retired();
  };
  EXPECT_TRUE(retires(hundred_km_per_h, true));
  EXPECT_FALSE(retires(hundred_km_per_h, false));
  EXPECT_FALSE(retires(hundred_km_per_h * 0.4, true));
}

TEST(SimulationBehaviour, ACarThatComesDownOnAWallIsEasedOffIt) {
  content::Stage stage = skid_pad(Surface::gravel);
  stage.walls = {{.a = {-60_fx, -1000.5_fx},
                  .b = {60_fx, -1000.5_fx},
                  .normal = {0_fx, 1_fx},
                  .top_m = 0.5_fx,
                  .kind = content::wall_kinds::stone}};
  stage.build_indexes();
  TestRig rig = rolling_at(stage, bare_car(stage), 0);
  const Body& body = rig.car().body;
  rig.car().body.position.y += 1_fx;
  Fixed longest_step_m;
  for (int step = 0; step < 5 * one_second; ++step) {
    const Vec2 before = flat(body.position);
    rig.hold({});
    longest_step_m = std::max(longest_step_m, distance(before, flat(body.position)));
  }
  EXPECT_LT(to_double(longest_step_m), 0.05);
  EXPECT_GT(to_double(body.position.z - rig.race.entries[0].spec.half_size_m.z), -1000.55);
}

TEST(SimulationDamage, SlidingWearsTheTyresAndWornOrFlatOnesGripLess) {
  const content::Stage tarmac = skid_pad(Surface::tarmac);
  const auto g_with = [&](Fixed wear_percent, bool punctured) {
    TestRig rig = rolling_at(tarmac, bare_car(tarmac), 20);
    for (SimulationWheel& wheel : vehicle_of(rig).wheels) wheel.wear_percent = wear_percent;
    vehicle_of(rig).wheels[1].punctured = punctured;
    const double g =
        lateral_g(rig, [&](int /*step*/) { return analogue(0.3, cruising_throttle(rig, 20)); });
    EXPECT_GT(vehicle_of(rig).wheels[1].wear_percent, wear_percent);
    return g;
  };
  EXPECT_LT(g_with(90_fx, false), g_with(0_fx, false) * 0.85);
  EXPECT_LT(g_with(0_fx, true), g_with(0_fx, false) * 0.85);
}

}  // namespace
}  // namespace hairpin::sim
