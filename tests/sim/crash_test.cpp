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
#include "support/test_rig.h"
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

UprightBox box_of(TestRig& rig) {
  return UprightBox::around(rig.car().body, rig.race.entries[0].spec.half_size_m);
}

TEST(Crash, FullThrottleIntoAWallStopsShortOfItDamagesTheNoseAndSlowsTheCar) {
  const content::Stage stage = stage_with({wall_across(-150_fx)});
  TestRig rig(stage);
  for (int step = 0; step < 300; ++step) {
    rig.hold(keys(true));
    ASSERT_GT(rig.car().body.position.z, -150_fx);
  }
  const content::Damage damage = rig.car().damage;
  ASSERT_FALSE(damage.hits.empty());
  EXPECT_EQ(damage.hits[0].strength, 255);
  EXPECT_LT(damage.hits[0].point[2], -20);
  EXPECT_EQ(damage.glass_state(content::CarPart::left_headlamp), content::GlassState::broken);
  EXPECT_NE(damage.attachment(content::CarPart::bonnet), content::Attachment::firm);

  const content::Stage clear = flat_stage(content::Surface::tarmac);
  RaceSetup next_stage = race_on(clear);
  next_stage.entries[0].damage = damage;
  TestRig damaged(clear, next_stage);
  TestRig sound(clear);
  damaged.hold(keys(true), 200);
  sound.hold(keys(true), 200);
  EXPECT_LT(damaged.speed_m_per_s(), sound.speed_m_per_s() * 0.95);
}

RC_GTEST_PROP(Crash, NothingPassesThroughAWallAtAnySpeedOrAngle, ()) {
  static const content::Stage stage = stage_with({wall_across(-100_fx)});
  TestRig rig(stage);
  const Angle course = Angle::from_degrees(any_fixed(-88_fx, 88_fx));
  rig.launch({0_fx, any_fixed(-97.5_fx, -92_fx)}, any_angle(),
             direction_of(course) * any_fixed(5_fx, 75_fx));
  for (int step = 0; step < 40; ++step) {
    rig.hold(keys(true));
    RC_ASSERT(box_of(rig).centre.z - box_of(rig).extent_m(ahead) > -100.02_fx);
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
  TestRig rig(stages[*rc::gen::element(0, 1, 2)]);
  const Vec2 way = direction_of(Angle::from_degrees(any_fixed(-170_fx, -10_fx)));
  const Vec2 target{0_fx, -100_fx};
  rig.launch(target - way * any_fixed(4_fx, 7_fx) + right_of(way) * any_fixed(-0.5_fx, 0.5_fx),
             any_angle(), way * 75);
  for (int step = 0; step < 12; ++step) {
    rig.hold(keys_up);
    const auto overlap = box_of(rig).overlap(target, 0_fx);
    RC_ASSERT(!overlap || overlap->depth_m < 0.05_fx);
  }
  RC_ASSERT(rig.car().impacts.count > 0);
}

RC_GTEST_PROP(Crash, NoContactAddsEnergyBeyondTheLiftOfAHardKnock, ()) {
  static const content::Stage stage =
      stage_with({wall_across(-100_fx, content::wall_kinds::tyres)}, {trunk()});
  TestRig rig(stage);
  const Vec2 velocity =
      direction_of(Angle::from_degrees(any_fixed(-88_fx, 88_fx))) * any_fixed(1_fx, 75_fx);
  rig.launch({any_fixed(-3_fx, 3_fx), -97.5_fx}, any_angle(), velocity);
  Body& body = rig.car().body;
  body.spin.y = any_fixed(-2_fx, 2_fx);
  const Body before = body;
  body.position += content::in_classic_step(body.velocity);
  collide_with_stage(
      {stage, rig.race, rig.race.entries[0], rig.state, rig.car(), 0, before, rig.events});
  RC_ASSERT(body.velocity.y <= severe_impact_lift_m_per_s + 0.01_fx);
  body.velocity.y = 0_fx;
  RC_ASSERT(kinetic_energy(body, classic_gyration_m2) <=
            kinetic_energy(before, classic_gyration_m2) + 0.05_fx);
}

TEST(Crash, AGlancingBlowAlongAJointedFenceCostsSomeSpeedButNeitherSnagsNorRolls) {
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
  TestRig rig(stage);
  rig.launch({0_fx, -20_fx}, -8_deg, direction_of(-8_deg) * 40);
  ASSERT_TRUE(
      rig.hold_until(keys(true), [&] { return rig.count(content::Event::Kind::scrape) > 0; }, 1));
  // The tail slaps the fence, but a joint that caught a corner would stop the car.
  for (int step = 0; step < 4 * content::classic_steps_per_second; ++step) {
    const double before_m_per_s = rig.speed_m_per_s();
    rig.hold(keys(true));
    ASSERT_GT(rig.speed_m_per_s(), before_m_per_s * 0.88);
    ASSERT_FALSE(vehicle_output(rig.car()).tumbling);
  }

  EXPECT_LT(rig.car().damage.overall(), 0.1_fx);
}

TEST(Crash, AOneSidedWallIsOpenFromBehindAndALowOneCanBeJumped) {
  content::Wall low = wall_across(-200_fx);
  low.top_m = 1_fx;
  const content::Stage stage = stage_with({wall_across(-100_fx), low});
  TestRig rig(stage);
  rig.launch({0_fx, -105_fx}, 180_deg, -ahead * 30);
  rig.hold(keys_up, 10);
  EXPECT_GT(rig.car().body.position.z, -96_fx);
  rig.launch({0_fx, -194_fx}, 0_deg, ahead * 50);
  rig.car().body.position.y += 3_fx;
  rig.hold(keys_up, 8);
  EXPECT_LT(rig.car().body.position.z, -205_fx);
  EXPECT_EQ(rig.car().impacts.count, 0);
}

TEST(Crash, TyresBounceACarBackWhereStoneStopsIt) {
  for (const auto& [kind, rebound_m_per_s] :
       {std::pair{content::wall_kinds::tyres, 3.0}, std::pair{content::wall_kinds::stone, 0.0}}) {
    const content::Stage stage = stage_with({wall_across(-100_fx, kind)});
    TestRig rig(stage);
    rig.launch({0_fx, -97.5_fx}, 0_deg, ahead * 10);
    ASSERT_TRUE(rig.hold_until(keys_up, [&] { return rig.car().impacts.count > 0; }, 1));
    EXPECT_NEAR(to_double(rig.car().body.velocity.z), rebound_m_per_s, 0.2);
  }
}

TEST(Crash, AMovableStandsForEachCarUntilThatCarHitsIt) {
  const content::Stage stage = stage_with({}, {trunk(content::Obstacle::Kind::movable)});
  RaceSetup race = race_on(stage, "works-hatch", 2);
  race.contact = false;
  TestRig rig(stage, race);
  for (const int car : {0, 1}) rig.launch({0_fx, -97_fx}, 0_deg, ahead * 30, car);
  rig.hold(keys_up, 5);
  EXPECT_EQ(rig.count(content::Event::Kind::knock_over), 2);
  EXPECT_EQ(rig.state.cars[0].body.velocity, rig.state.cars[1].body.velocity);
}

TEST(Crash, AMovableIsKnockedOverOnceAndALowObstacleJolts) {
  for (const content::Obstacle::Kind kind :
       {content::Obstacle::Kind::movable, content::Obstacle::Kind::low}) {
    const content::Stage stage = stage_with({}, {trunk(kind)});
    TestRig rig(stage);
    rig.launch({0_fx, -97_fx}, 0_deg, ahead * 30);
    rig.hold(keys_up, 5);
    EXPECT_GT(rig.speed_m_per_s(), kind == content::Obstacle::Kind::movable ? 28.5 : 25);
    EXPECT_EQ(rig.count(content::Event::Kind::knock_over),
              kind == content::Obstacle::Kind::movable ? 1 : 0);
    EXPECT_EQ(std::get<ClassicState>(rig.car().vehicle).wheels[0].bump_m > 0_fx,
              kind == content::Obstacle::Kind::low);
  }
}

TEST(Crash, AVeryFastSlideRollsTheCarWhichIsDrivingAgainWithinSeconds) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  TestRig rig(stage);
  rig.launch({0_fx, -100_fx}, 90_deg, ahead * 42);
  EXPECT_TRUE(
      rig.hold_until(keys_up, [&] { return rig.car().body.orientation.axes().up.y < -0.7_fx; }, 3));
  EXPECT_TRUE(rig.hold_until(keys_up, [&] { return !vehicle_output(rig.car()).tumbling; }, 12));
  EXPECT_GT(rig.car().damage.of(content::CarPart::bodywork), 0_fx);
  EXPECT_TRUE(rig.hold_until(
      keys(true), [&] { return !vehicle_output(rig.car()).tumbling && rig.speed_m_per_s() > 20; },
      12));
}

RC_GTEST_PROP(Crash, ACarDroppedFrom100MetresAnyWayUpStaysAboveTheGroundAndGainsNoEnergy, ()) {
  static const content::Stage stage = flat_stage(content::Surface::tarmac);
  TestRig rig(stage);
  rig.launch({0_fx, -100_fx}, 0_deg, {});
  Body& body = rig.car().body;
  body.position.y = 100_fx;
  body.orientation = body.orientation.turned(any_vec3(2_fx));
  for (int step = 0; step < 150; ++step) {
    rig.hold(keys_up);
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
  TestRig rig(stage, race);
  rig.launch({any_fixed(-0.6_fx, 0.6_fx), -97.7_fx}, any_angle(), ahead * any_fixed(45_fx, 75_fx),
             0);
  rig.launch({0_fx, -102_fx}, any_angle(), -ahead * any_fixed(30_fx, 75_fx), 1);
  auto& cars = rig.state.cars;
  const auto momentum = [&] {
    return cars[0].body.velocity +
           cars[1].body.velocity * (race.entries[1].spec.mass_kg / race.entries[0].spec.mass_kg);
  };
  const auto step_of = [&](int index) {
    const CarStep step{stage,       race,  race.entries[index], rig.state,
                       cars[index], index, cars[index].body,    rig.events};
    cars[index].body.position += content::in_classic_step(cars[index].body.velocity);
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
  TestRig rig(stage, race_on(stage, "works-hatch", 2));
  rig.launch({-1_fx, -100_fx}, -4_deg, direction_of(-4_deg) * 40, 0);
  rig.launch({1_fx, -100_fx}, 4_deg, direction_of(4_deg) * 40, 1);
  for (int step = 0; step < content::classic_steps_per_second; ++step) {
    const Fixed before_z = rig.car().body.position.z;
    rig.hold(keys(true));
    ASSERT_NEAR(to_double(before_z - rig.car().body.position.z),
                rig.speed_m_per_s() / content::classic_steps_per_second, 0.05);
    ASSERT_LT(rig.car().body.position.x, -0.8_fx);
  }
}

TEST(Damage, TheLogKeepsTheTwentyStrongestHits) {
  const content::Stage stage = flat_stage(content::Surface::tarmac);
  TestRig rig(stage);
  for (int hit = 0; hit < 30; ++hit) {
    rig.hold({}, 10);
    const Impact impact{rig.car().body.position, world_up, 4_fx + Fixed(hit * 7 % 30) / 2};
    apply_impact_damage(
        {stage, rig.race, rig.race.entries[0], rig.state, rig.car(), 0, {}, rig.events}, impact);
  }
  const content::HitLog& log = rig.car().damage.hits;
  EXPECT_EQ(log.size(), 20);
  // The eleventh weakest impact was at 9 m/s, and the hardest was at 25 m/s.
  EXPECT_EQ(std::ranges::min(log, {}, &content::Hit::strength).strength, 92);
}

TEST(Damage, EveryMechanicalPartChangesHowTheCarDrives) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  const auto drive_with = [&](std::optional<content::CarPart> ruined) {
    RaceSetup race = race_on(stage);
    race.entries[0].setup.brake_power.position = 2;
    if (ruined) race.entries[0].damage.parts[index_of(*ruined)] = 1_fx;
    TestRig rig(stage, race);
    rig.hold(keys(true), 300);
    rig.hold(keys(true, false, 1), 15);
    rig.hold(keys(false, true), 40);
    return rig.car().body.position;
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
