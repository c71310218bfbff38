#include <utility>

#include "support/test_rig.h"
#include "support/testing.h"

namespace hairpin::sim {
namespace {

constexpr Controls recover{.recover = true};

TEST(Course, TheCarIsHeldForTheCountdownAndEachSplitIsTimedOnce) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  TestRig rig(stage);
  rig.state.step = -rig.race.countdown_steps();
  rig.hold(keys(true), rig.race.countdown_steps());
  EXPECT_EQ(flat(rig.car().body.position), Vec2{});
  EXPECT_GT(vehicle_output(rig.car()).revs, 0.9_fx);

  ASSERT_TRUE(rig.hold_until(keys(true), [&] { return rig.car().progress.finished; }, 90));
  EXPECT_EQ(rig.count(content::Event::Kind::split), 2);
  EXPECT_EQ(rig.car().progress.end_cs, rig.state.time_cs());
  rig.hold(keys(true), 5 * content::classic_steps_per_second);
  EXPECT_EQ(rig.speed_m_per_s(), 0) << "it brakes by itself";
}

TEST(Course, ASplitCountsFromTheVergeAndFromTheAir) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  for (const Vec3 offset : {Vec3{16_fx}, world_up * 6}) {
    TestRig rig(stage);
    rig.launch({0_fx, -990_fx}, 0_deg, {0_fx, -40_fx});
    rig.car().body.position += offset;
    rig.hold(keys(true), 10);
    EXPECT_EQ(rig.car().progress.splits_cs.size(), 1);
  }
}

TEST(Course, DrivingBackIsTheWrongWayUntilTheCarTurnsRound) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  TestRig rig(stage);
  rig.launch({0_fx, -500_fx}, 180_deg, {0_fx, 15_fx});
  rig.hold(keys(true), 5);
  EXPECT_FALSE(rig.car().progress.wrong_way) << "a spin is not yet the wrong way";
  rig.hold(keys(true), 20);
  EXPECT_TRUE(rig.car().progress.wrong_way);
  EXPECT_TRUE(
      rig.hold_until(keys(true, false, 1), [&] { return !rig.car().progress.wrong_way; }, 3));
}

TEST(Recovery, RoofSideAndNoseAllEndUprightWithoutAsking) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  for (const Vec3 turn : {Vec3{0_fx, 0_fx, pi}, Vec3{0_fx, 0_fx, pi / 2}, Vec3{pi / 2}}) {
    TestRig rig(stage);
    rig.launch({0_fx, -100_fx}, 0_deg, {});
    rig.car().body.orientation = rig.car().body.orientation.turned(turn);
    rig.car().body.position.y = 2.2_fx;
    rig.hold(keys_up, 7 * content::classic_steps_per_second);
    EXPECT_GT(rig.car().body.orientation.axes().up.y, 0.99_fx);
    EXPECT_FALSE(vehicle_output(rig.car()).tumbling);
  }
}

TEST(Recovery, ACarOnItsBellyAcrossARidgeIsPutBackOnItsWheels) {
  const content::Stage stage = profiled_stage(
      content::Surface::gravel, [](Fixed at_m) { return at_m == 100_fx ? 3_fx : 0_fx; });
  TestRig rig(stage);
  rig.launch({0_fx, -100_fx}, 0_deg, {});
  rig.car().progress.at_m = 100_fx;
  rig.hold(keys_up, 10);
  rig.hold(recover, 30);
  EXPECT_EQ(rig.car().recovery.count, 1);
  EXPECT_TRUE(rig.hold_until(keys(true), [&] { return rig.speed_m_per_s() > 10; }, 6));
}

TEST(Recovery, AHeldKeyIsOneRecoveryAndTakesAboutASecond) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  TestRig rig(stage);
  rig.hold(recover, 13);
  EXPECT_EQ(rig.car().recovery.fade, 1_fx);
  rig.hold(recover, 13);
  EXPECT_EQ(rig.car().recovery.fade, 0_fx);
  rig.hold(recover, 100);
  EXPECT_EQ(rig.car().recovery.count, 1);
}

TEST(Ground, IsFoundUpToItsVeryEdgeWhereThatIsACellsBorder) {
  const content::Ground ground(
      {{{0_fx, 1_fx, 0_fx}}, {{0_fx, 1_fx, 4_fx}}, {{4_fx, 1_fx, 0_fx}}, {{4_fx, 1_fx, 4_fx}}},
      {{{0, 1, 2}, content::Surface::gravel}, {{2, 1, 3}, content::Surface::mud}});
  for (const Vec2 point : {Vec2{4_fx, 4_fx}, {4_fx, 1.5_fx}, {1.5_fx, 4_fx}})
    EXPECT_EQ(ground.at(at_height(point, 0_fx)).value().surface, content::Surface::mud);
  // A point on an edge that two triangles share belongs to the first.
  EXPECT_EQ(ground.at({4_fx, 0_fx, 0_fx}).value().surface, content::Surface::gravel);
  EXPECT_FALSE(ground.at({4.0001_fx, 0_fx, 2_fx}));
}

RC_GTEST_PROP(Ground, IsTheHighestOfOverlappingPatchesOfAnySizeUpToTheirVeryEdges, ()) {
  // Multiples of a power of two fall on the borders within the index's cells, and between them.
  const auto any_steps = [](int low, int high) {
    const Fixed step_m = 0.125_fx * (1 << any_fixed(0_fx, 10_fx).floor());
    return Vec2{step_m * any_fixed(Fixed(low), Fixed(high)).floor(),
                step_m * any_fixed(Fixed(low), Fixed(high)).floor()};
  };
  std::vector<Rect> patches;
  std::vector<content::GroundVertex> vertices;
  std::vector<content::GroundTriangle> triangles;
  for (std::uint32_t first = 0; first < 12; first += 4) {
    const Vec2 low = any_steps(-40, 4);
    const Vec2 high = low + any_steps(1, 80);
    patches.push_back({low, high});
    for (const Vec2 corner : {low, {low.x, high.z}, {high.x, low.z}, high})
      vertices.push_back({at_height(corner, Fixed(static_cast<int>(patches.size())))});
    triangles.push_back({{first, first + 1, first + 2}, content::Surface::gravel});
    triangles.push_back({{first + 2, first + 1, first + 3}, content::Surface::gravel});
  }
  const content::Ground ground(vertices, triangles);
  const Fixed hair = Fixed::from_raw(1);
  for (const auto& [low, high] : patches) {
    for (const Fixed x : {low.x - hair, low.x, any_fixed(low.x, high.x), high.x, high.x + hair}) {
      for (const Fixed z : {low.z - hair, low.z, any_fixed(low.z, high.z), high.z, high.z + hair}) {
        const auto top = std::find_if(patches.rbegin(), patches.rend(),
                                      [&](Rect patch) { return patch.contains({x, z}); });
        const auto hit = ground.under({x, 9_fx, z});
        RC_ASSERT((hit ? hit->height_m.floor() : 0) == patches.rend() - top);
      }
    }
  }
}

TEST(Recovery, DeepWaterMissingGroundAndOffStageWallsEachBringItBack) {
  content::Stage fenced = flat_stage(content::Surface::gravel);
  fenced.walls = {{.a = {20_fx, 0_fx},
                   .b = {20_fx, -500_fx},
                   .normal = {-1_fx, 0_fx},
                   .top_m = 9_fx,
                   .kind = content::wall_kinds::out_of_bounds}};
  fenced.build_indexes();
  content::Stage island = profiled_stage(content::Surface::gravel, [](Fixed) { return 0_fx; });
  island.route.run_off_m = 1000_fx;
  for (const content::Stage& stage : {flat_stage(content::Surface::deep_water), fenced, island}) {
    TestRig rig(stage);
    rig.launch({0_fx, -100_fx}, -90_deg, {30_fx, 0_fx});
    ASSERT_TRUE(rig.hold_until(keys(true), [&] { return rig.car().recovery.count > 0; }, 6));
    EXPECT_EQ(rig.car().body.position.x, 0_fx);
  }
}

TEST(Recovery, ItKeepsClearOfOtherCarsFlaggedPointsAndAWallAcrossTheRoad) {
  content::Stage stage = flat_stage(content::Surface::gravel);
  for (content::RoutePoint& point : stage.route.points)
    point.no_recovery = point.at_m >= 180_fx && point.at_m <= 220_fx;
  stage.walls = {
      {.a = {-50_fx, -400_fx}, .b = {50_fx, -400_fx}, .normal = {0_fx, 1_fx}, .top_m = 4_fx}};
  stage.build_indexes();
  for (const auto& [lost_m, max_m] : {std::pair{200_fx, 170_fx}, std::pair{399_fx, 397_fx}}) {
    TestRig rig(stage, race_on(stage, "works-hatch", 2));
    rig.launch({10_fx, -lost_m}, 90_deg, {}, 0);
    rig.launch({0_fx, -176_fx}, 0_deg, {}, 1);
    rig.car().recovery.schedule();
    ASSERT_TRUE(rig.hold_until({}, [&] { return rig.car().recovery.count == 1; }));
    EXPECT_LE(rig.car().progress.at_m, max_m);
    EXPECT_GT(rig.car().progress.at_m, max_m - 6_fx);
  }
}

RC_GTEST_PROP(Course, APlaceIsFoundOnTheRoadHoweverItsPointsAreSpaced, ()) {
  const Fixed longest_piece_m = *rc::gen::element(2_fx, 3_fx, 200_fx);
  content::Route route{.points{content::RoutePoint{}}};
  while (route.points.size() < 30) {
    route.points.push_back(
        {route.points.back().position + Vec3{any_fixed(2_fx, longest_piece_m), 0_fx, 0_fx}});
  }
  route.measure(3);
  const Fixed at_m = any_fixed(route.points.front().at_m, route.points.back().at_m);
  RC_ASSERT(abs(route.position_at(at_m).x - route.points[3].position.x - at_m) < 0.01_fx);
}

}  // namespace
}  // namespace hairpin::sim
