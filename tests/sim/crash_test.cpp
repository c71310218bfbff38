#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "sim/collision/collision.h"
#include "sim/collision/rigid_body.h"
#include "sim/collision/upright_box.h"
#include "sim/damage/damage_model.h"
#include "sim/vehicle/classic/tumbling.h"
#include "support/proving_ground.h"
#include "support/testing.h"

namespace hairpin::sim {
namespace {

content::Wall wall_across(Fixed z, content::WallKind kind = content::wall_kinds::stone,
                          Fixed half_length_m = 500_fx) {
  return {.a = {-half_length_m, z},
          .b = {half_length_m, z},
          .normal = {0_fx, 1_fx},
          .bottom_m = -1_fx,
          .top_m = 100_fx,
          .kind = kind};
}

content::Stage stage_with(std::vector<content::Wall> walls,
                          std::vector<content::Obstacle> obstacles = {}) {
  content::Stage stage = flat_stage(content::Surface::tarmac);
  stage.walls = std::move(walls);
  stage.obstacles = std::move(obstacles);
  stage.build_indexes();
  return stage;
}

content::Obstacle trunk(content::Obstacle::Kind kind = content::Obstacle::Kind::fixed) {
  return {.kind = kind, .foot = {0_fx, 0_fx, -100_fx}, .height_m = 50_fx, .half_length_m = 0.14_fx};
}

constexpr Vec2 ahead{0_fx, -1_fx};

UprightBox box_of(Trial& trial) {
  return UprightBox::around(trial.car().body, trial.race.entries[0].spec.half_size_m);
}

TEST(Crash, FullThrottleIntoAWallStopsShortOfItDamagesTheNoseAndSlowsTheCar) {
  const content::Stage stage = stage_with({wall_across(-150_fx)});
  Trial trial(stage);
  for (int step = 0; step < 300; ++step) {
    trial.hold(keys(true));
    ASSERT_GT(trial.car().body.position.z, -150_fx);
  }
  const content::Damage damage = trial.car().damage;
  ASSERT_FALSE(damage.hits.empty());
  EXPECT_EQ(damage.hits[0].strength, 255);
  EXPECT_LT(damage.hits[0].point[2], -20);
  EXPECT_EQ(damage.glass_state(content::CarPart::left_headlamp), content::GlassState::broken);
  EXPECT_NE(damage.attachment(content::CarPart::bonnet), content::Attachment::firm);

  const content::Stage clear = flat_stage(content::Surface::tarmac);
  RaceSetup next_stage = race_on(clear);
  next_stage.entries[0].damage = damage;
  Trial damaged(clear, next_stage);
  Trial sound(clear);
  damaged.hold(keys(true), 200);
  sound.hold(keys(true), 200);
  EXPECT_LT(damaged.speed_m_per_s(), sound.speed_m_per_s() * 0.95);
}

RC_GTEST_PROP(Crash, NothingPassesThroughAWallAtAnySpeedOrAngle, ()) {
  static const content::Stage stage = stage_with({wall_across(-100_fx)});
  Trial trial(stage);
  const Angle course = Angle::from_degrees(any_fixed(-88_fx, 88_fx));
  trial.launch({0_fx, any_fixed(-97.5_fx, -92_fx)}, any_angle(),
               direction_of(course) * any_fixed(5_fx, 75_fx));
  for (int step = 0; step < 40; ++step) {
    trial.hold(keys(true));
    RC_ASSERT(box_of(trial).centre.z - box_of(trial).extent_m(ahead) > -100.02_fx);
  }
}

RC_GTEST_PROP(Crash, NothingPassesThroughATrunkAWallsEndOrAHut, ()) {
  content::Obstacle hut = trunk();
  hut.shape = content::Obstacle::Shape::box;
  hut.half_length_m = hut.half_width_m = 1_fx;
  content::Wall end_on = wall_across(-100_fx);
  end_on.a.x = 0_fx;
  end_on.two_sided = true;
  static const std::array stages{stage_with({}, {trunk()}), stage_with({}, {hut}),
                                 stage_with({end_on})};
  Trial trial(stages[*rc::gen::element(0, 1, 2)]);
  const Vec2 way = direction_of(Angle::from_degrees(any_fixed(-170_fx, -10_fx)));
  const Vec2 target{0_fx, -100_fx};
  trial.launch(target - way * any_fixed(4_fx, 7_fx) + right_of(way) * any_fixed(-0.5_fx, 0.5_fx),
               any_angle(), way * 75);
  for (int step = 0; step < 12; ++step) {
    trial.hold(keys_up);
    const auto overlap = box_of(trial).overlap(target, 0_fx);
    RC_ASSERT(!overlap || overlap->depth_m < 0.05_fx);
  }
  RC_ASSERT(trial.car().impacts.count > 0);
}

RC_GTEST_PROP(Crash, NoContactAddsEnergyBeyondTheLiftOfAHardKnock, ()) {
  static const content::Stage stage =
      stage_with({wall_across(-100_fx, content::wall_kinds::tyres)}, {trunk()});
  Trial trial(stage);
  const Vec2 velocity =
      direction_of(Angle::from_degrees(any_fixed(-88_fx, 88_fx))) * any_fixed(1_fx, 75_fx);
  trial.launch({any_fixed(-3_fx, 3_fx), -97.5_fx}, any_angle(), velocity);
  Body& body = trial.car().body;
  body.spin.y = any_fixed(-2_fx, 2_fx);
  const Body before = body;
  body.position += content::in_one_step(body.velocity);
  collide_with_stage({stage, trial.race, trial.race.entries[0], trial.state, trial.car(), 0, before,
                      trial.events});
  RC_ASSERT(body.velocity.y <= severe_impact_lift_m_per_s + 0.01_fx);
  body.velocity.y = 0_fx;
  RC_ASSERT(kinetic_energy(body, classic_gyration_m2) <=
            kinetic_energy(before, classic_gyration_m2) + 0.05_fx);
}

TEST(Crash, AGlancingBlowAlongAJointedFenceCostsALittleSpeedAndNoRoll) {
  std::vector<content::Wall> fence;
  for (Fixed z = 0_fx; z > -400_fx; z -= 3_fx) {
    fence.push_back({.a = {3_fx, z},
                     .b = {3_fx, z - 3_fx},
                     .normal = {-1_fx, 0_fx},
                     .top_m = 1_fx,
                     .two_sided = true,
                     .kind = content::wall_kinds::guard_rail});
  }
  const content::Stage stage = stage_with(fence);
  Trial trial(stage);
  trial.launch({0_fx, -20_fx}, -8_deg, direction_of(-8_deg) * 40);
  ASSERT_TRUE(trial.hold_until(
      keys(true), [&] { return trial.count(content::Event::Kind::scrape) > 0; }, 1));
  // Each step of contact takes 1% of the speed; a joint that caught a corner would take far more.
  for (int step = 0; step < 4 * content::steps_per_second; ++step) {
    const double before_m_per_s = trial.speed_m_per_s();
    trial.hold(keys(true));
    ASSERT_GT(trial.speed_m_per_s(), before_m_per_s * 0.98);
    ASSERT_FALSE(vehicle_output(trial.car()).tumbling);
  }

  EXPECT_LT(trial.car().damage.overall(), 0.1_fx);
}

TEST(Crash, AOneSidedWallIsOpenFromBehindAndALowOneCanBeJumped) {
  content::Wall low = wall_across(-200_fx);
  low.top_m = 1_fx;
  const content::Stage stage = stage_with({wall_across(-100_fx), low});
  Trial trial(stage);
  trial.launch({0_fx, -105_fx}, 180_deg, -ahead * 30);
  trial.hold(keys_up, 10);
  EXPECT_GT(trial.car().body.position.z, -96_fx);
  trial.launch({0_fx, -194_fx}, 0_deg, ahead * 50);
  trial.car().body.position.y += 3_fx;
  trial.hold(keys_up, 8);
  EXPECT_LT(trial.car().body.position.z, -205_fx);
  EXPECT_EQ(trial.car().impacts.count, 0);
}

TEST(Crash, TyresBounceACarBackWhereStoneStopsIt) {
  for (const auto& [kind, rebound_m_per_s] :
       {std::pair{content::wall_kinds::tyres, 3.0}, std::pair{content::wall_kinds::stone, 0.0}}) {
    const content::Stage stage = stage_with({wall_across(-100_fx, kind)});
    Trial trial(stage);
    trial.launch({0_fx, -97.5_fx}, 0_deg, ahead * 10);
    ASSERT_TRUE(trial.hold_until(keys_up, [&] { return trial.car().impacts.count > 0; }, 1));
    EXPECT_NEAR(to_double(trial.car().body.velocity.z), rebound_m_per_s, 0.2);
  }
}

TEST(Crash, AMovableStandsForEachCarUntilThatCarHitsIt) {
  const content::Stage stage = stage_with({}, {trunk(content::Obstacle::Kind::movable)});
  RaceSetup race = race_on(stage, "works-hatch", 2);
  race.contact = false;
  Trial trial(stage, race);
  for (const int car : {0, 1}) trial.launch({0_fx, -97_fx}, 0_deg, ahead * 30, car);
  trial.hold(keys_up, 5);
  EXPECT_EQ(trial.count(content::Event::Kind::knock_over), 2);
  EXPECT_EQ(trial.state.cars[0].body.velocity, trial.state.cars[1].body.velocity);
}

TEST(Crash, AMovableIsKnockedOverOnceAndALowObstacleOnlyJolts) {
  for (const content::Obstacle::Kind kind :
       {content::Obstacle::Kind::movable, content::Obstacle::Kind::low}) {
    const content::Stage stage = stage_with({}, {trunk(kind)});
    Trial trial(stage);
    trial.launch({0_fx, -97_fx}, 0_deg, ahead * 30);
    trial.hold(keys_up, 5);
    EXPECT_GT(trial.speed_m_per_s(), 28.5);
    EXPECT_EQ(trial.count(content::Event::Kind::knock_over),
              kind == content::Obstacle::Kind::movable ? 1 : 0);
    EXPECT_EQ(std::get<ClassicState>(trial.car().vehicle).wheels[0].bump_m > 0_fx,
              kind == content::Obstacle::Kind::low);
  }
}

TEST(Crash, AVeryFastSlideRollsTheCarWhichIsDrivingAgainWithinSeconds) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  Trial trial(stage);
  trial.launch({0_fx, -100_fx}, 90_deg, ahead * 42);
  EXPECT_TRUE(trial.hold_until(
      keys_up, [&] { return trial.car().body.orientation.axes().up.y < -0.7_fx; }, 3));
  EXPECT_TRUE(trial.hold_until(keys_up, [&] { return !vehicle_output(trial.car()).tumbling; }, 12));
  EXPECT_GT(trial.car().damage.of(content::CarPart::bodywork), 0_fx);
  EXPECT_TRUE(trial.hold_until(
      keys(true),
      [&] { return !vehicle_output(trial.car()).tumbling && trial.speed_m_per_s() > 20; }, 12));
}

RC_GTEST_PROP(Crash, ACarDroppedFrom100MetresAnyWayUpStaysAboveTheGroundAndGainsNoEnergy, ()) {
  static const content::Stage stage = flat_stage(content::Surface::tarmac);
  Trial trial(stage);
  trial.launch({0_fx, -100_fx}, 0_deg, {});
  Body& body = trial.car().body;
  body.position.y = 100_fx;
  body.orientation = body.orientation.turned(any_vec3(2_fx));
  for (int step = 0; step < 150; ++step) {
    trial.hold(keys_up);
    RC_ASSERT(body.position.y > 0.4_fx);
    RC_ASSERT(kinetic_energy(body, classic_gyration_m2) +
                  content::classic_gravity_m_per_s2 * body.position.y <
              content::classic_gravity_m_per_s2 * 101);
  }
}

RC_GTEST_PROP(Crash, CarsConserveMomentumAndCannotPassThroughEachOther, ()) {
  static const content::Stage stage = flat_stage(content::Surface::tarmac);
  RaceSetup race = race_on(stage, "works-hatch", 2);
  race.entries[1].spec = content::car_class("tiny-front-drive");
  Trial trial(stage, race);
  trial.launch({any_fixed(-0.6_fx, 0.6_fx), -97.7_fx}, any_angle(), ahead * any_fixed(45_fx, 75_fx),
               0);
  trial.launch({0_fx, -102_fx}, any_angle(), -ahead * any_fixed(30_fx, 75_fx), 1);
  auto& cars = trial.state.cars;
  const auto momentum = [&] {
    return cars[0].body.velocity +
           cars[1].body.velocity * (race.entries[1].spec.mass_kg / race.entries[0].spec.mass_kg);
  };
  const auto step_of = [&](int index) {
    const CarStep step{stage,       race,  race.entries[index], trial.state,
                       cars[index], index, cars[index].body,    trial.events};
    cars[index].body.position += content::in_one_step(cars[index].body.velocity);
    return step;
  };
  const Vec3 before = momentum();
  collide_cars(step_of(0), step_of(1));
  RC_ASSERT(distance(momentum(), before) < 0.01_fx);
  RC_ASSERT(cars[0].body.position.z > cars[1].body.position.z);
  RC_ASSERT(cars[1].impacts.count == 1);
}

TEST(Crash, CarsThatLeanOnEachOtherKeepTheirPace) {
  const content::Stage stage = flat_stage(content::Surface::tarmac);
  Trial trial(stage, race_on(stage, "works-hatch", 2));
  trial.launch({-1_fx, -100_fx}, -4_deg, direction_of(-4_deg) * 40, 0);
  trial.launch({1_fx, -100_fx}, 4_deg, direction_of(4_deg) * 40, 1);
  for (int step = 0; step < content::steps_per_second; ++step) {
    const Fixed before_z = trial.car().body.position.z;
    trial.hold(keys(true));
    ASSERT_NEAR(to_double(before_z - trial.car().body.position.z),
                trial.speed_m_per_s() / content::steps_per_second, 0.05);
    ASSERT_LT(trial.car().body.position.x, -0.8_fx);
  }
}

TEST(Damage, TheLogKeepsTheTwentyStrongestHits) {
  const content::Stage stage = flat_stage(content::Surface::tarmac);
  Trial trial(stage);
  for (int hit = 0; hit < 30; ++hit) {
    trial.hold({}, 10);
    const Impact impact{trial.car().body.position, world_up, 4_fx + Fixed(hit * 7 % 30) / 2};
    apply_impact_damage(
        {stage, trial.race, trial.race.entries[0], trial.state, trial.car(), 0, {}, trial.events},
        impact);
  }
  const content::HitLog& log = trial.car().damage.hits;
  EXPECT_EQ(log.size(), 20);
  // The eleventh weakest was at 9 m/s of the hardest's 25.
  EXPECT_EQ(std::ranges::min(log, {}, &content::Hit::strength).strength, 92);
}

TEST(Damage, EveryMechanicalPartChangesHowTheCarDrives) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  const auto drive_with = [&](std::optional<content::CarPart> ruined) {
    RaceSetup race = race_on(stage);
    race.entries[0].setup.brake_power.position = 2;
    if (ruined) race.entries[0].damage.parts[index_of(*ruined)] = 1_fx;
    Trial trial(stage, race);
    trial.hold(keys(true), 300);
    trial.hold(keys(true, false, 1), 15);
    trial.hold(keys(false, true), 40);
    return trial.car().body.position;
  };
  const Vec3 sound = drive_with({});
  for (std::size_t part = 0; part <= index_of(content::CarPart::axle_rear_right); ++part) {
    EXPECT_GT(distance(drive_with(static_cast<content::CarPart>(part)), sound), 0.1_fx)
        << "part " << part;
  }
  for (const content::CarPart part :
       {content::CarPart::gearbox, content::CarPart::turbo, content::CarPart::exhaust,
        content::CarPart::drive_shaft, content::CarPart::electrics, content::CarPart::bodywork}) {
    EXPECT_GT(drive_with(part).z, sound.z) << "part " << index_of(part) << " should slow the car";
  }
}

}  // namespace
}  // namespace hairpin::sim
