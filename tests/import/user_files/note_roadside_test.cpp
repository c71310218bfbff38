#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "core/io/files.h"
#include "import/content_registry.h"
#include "import/user_files/user_file.h"
#include "procgen/roadside/edge_obstacles.h"
#include "support/random_stage_file.h"
#include "support/test_drive.h"
#include "support/testing.h"

// Each word of a stage file is checked in the collision data, which is what a car meets.

namespace hairpin::importer {
namespace {

using content::Hazard;
using content::Side;

/// Builds a level stage with `calls` 100 m from its start.
content::Stage stage_with(const std::string& calls, int before_m = 100, int after_m = 100) {
  return load_stage_from({fmt::format("country = 'finland'\nslope = 0\nnotes = '{}, {}, {}'",
                                      before_m, calls, after_m),
                          "s.toml"},
                         [](const std::string& notice) { ADD_FAILURE() << notice; });
}

bool has_hazard(const content::Stage& stage, Hazard::Kind kind, Side side) {
  const Fixed at_m = stage.route.notes.at(0).at_m;
  return procgen::stands_at_edge(stage.obstacles, stage.route, kind, side, at_m - 4_fx,
                                 at_m + 50_fx);
}

content::GroundHit ground_beside(const content::Stage& stage, Fixed at_m, Side side, Fixed out_m) {
  return stage.ground.at(procgen::beyond_edge(stage.route, at_m, side, out_m)).value();
}

double rise_beside_m(const content::Stage& stage, Fixed at_m, Side side, Fixed out_m) {
  return to_double(ground_beside(stage, at_m, side, out_m).height_m -
                   ground_beside(stage, at_m, side, 0_fx).height_m);
}

/// Returns whether a fixed obstacle is within half a car's width of a line.
bool is_line_blocked(const content::Stage& stage, Vec2 from, Vec2 to) {
  constexpr int steps = 100;
  bool blocked = false;
  for (int step = 0; step <= steps; ++step) {
    const Vec2 point = lerp(from, to, Fixed::ratio(step, steps));
    stage.obstacle_index.for_each_in(Rect::around(point, 1_fx), [&](std::uint32_t index) {
      const content::Obstacle& obstacle = stage.obstacles[index];
      blocked = blocked || (obstacle.kind == content::Obstacle::Kind::fixed &&
                            procgen::distance_to_volume_m(obstacle, point) < 0.8_fx);
    });
  }
  return blocked;
}

Fixed middle_of_first_call(const content::Stage& stage) {
  return stage.route.notes.at(0).at_m + stage.route.notes.at(0).length_m / 2;
}

content::Stretch stretch_of(const content::Stage& stage, content::Stretch::Kind kind) {
  const auto found = std::ranges::find(stage.plan->stretches, kind, &content::Stretch::kind);
  if (found == stage.plan->stretches.end()) throw Error("the stage has no such stretch");
  return *found;
}

TEST(WrittenRoadside, AHazardStandsAtTheEdgeOnItsCalledSideAlone) {
  for (const Hazard::Kind kind :
       {Hazard::Kind::rocks, Hazard::Kind::post, Hazard::Kind::logs, Hazard::Kind::tree}) {
    for (const auto& [words, side] : {std::pair{"three left {} inside", Side::left},
                                      {"three left {} outside", Side::right},
                                      {"{} on the right", Side::right}}) {
      const std::string call = fmt::format(fmt::runtime(words), name_of(kind));
      const content::Stage stage = stage_with(call);
      EXPECT_TRUE(has_hazard(stage, kind, side)) << call;
      EXPECT_FALSE(has_hazard(stage, kind, opposite(side))) << call;
    }
  }
}

TEST(WrittenRoadsideSlow, AHazardThatWouldBlockAnotherPartOfTheRoadIsLeftOut) {
  // This road crosses itself on the level, just where a hazard is called.
  std::string notices;
  const content::Stage stage = load_stage_from(
      {random_stage_file(148), "s.toml"}, [&](const std::string& notice) { notices += notice; });
  EXPECT_THAT(notices, testing::HasSubstr("the hazard at 35"));
  for (Fixed at_m; at_m < stage.route.length_m; at_m += 4_fx) {
    ASSERT_FALSE(is_line_blocked(stage, flat(stage.route.position_at(at_m)),
                                 flat(stage.route.position_at(at_m + 4_fx))))
        << at_m;
  }
  EXPECT_EQ(drive_through(stage).recoveries, 0);
}

TEST(WrittenRoadside, AGateHasAPostOnEachSide) {
  const content::Stage stage = stage_with("gate");
  EXPECT_TRUE(has_hazard(stage, Hazard::Kind::gate, Side::left));
  EXPECT_TRUE(has_hazard(stage, Hazard::Kind::gate, Side::right));
}

TEST(WrittenRoadside, DontCutHasRocksInsideAndCutIsLevelAndClear) {
  EXPECT_TRUE(has_hazard(stage_with("three right dont cut"), Hazard::Kind::rocks, Side::right));
  const content::Stage stage = stage_with("three right cut");
  const Fixed apex_m = middle_of_first_call(stage);
  EXPECT_NEAR(rise_beside_m(stage, apex_m, Side::right, 2.5_fx), 0, 0.25);
  const auto inside = [&](Fixed at_m) {
    return flat(procgen::beyond_edge(stage.route, at_m, Side::right, 1.5_fx));
  };
  EXPECT_FALSE(is_line_blocked(stage, inside(apex_m - 10_fx), inside(apex_m + 10_fx)));
}

TEST(WrittenRoadside, ACalledVergeIsInTheGround) {
  const auto rise_m = [](const char* call, Side side, Fixed out_m) {
    const content::Stage stage = stage_with(call);
    return rise_beside_m(stage, middle_of_first_call(stage), side, out_m);
  };
  EXPECT_LT(rise_m("four left ditch inside", Side::left, 2.5_fx), -0.45);
  EXPECT_LT(rise_m("four left ditch outside", Side::right, 2.5_fx), -0.45);
  EXPECT_GT(rise_m("four left bank inside", Side::left, 3.6_fx), 1.2);
  EXPECT_LT(rise_m("four left drop outside", Side::right, 7_fx), -3);
}

TEST(WrittenRoadside, ASquareIsAJunctionWhoseOtherArmIsClosed) {
  const content::Stage stage = stage_with("square left");
  const content::RouteSample before = stage.route.sample(80_fx);
  EXPECT_NEAR(to_double(dot(before.direction, stage.route.sample(180_fx).direction)), 0, 0.05);
  const Vec3 straight_on = before.position + at_height(before.direction * 44, 0_fx);
  EXPECT_EQ(stage.ground.at(straight_on).value().surface, before.surface);
  EXPECT_FALSE(
      is_line_blocked(stage, flat(before.position), flat(straight_on) - before.direction * 8));
  EXPECT_TRUE(is_line_blocked(stage, flat(straight_on), flat(straight_on) + before.direction * 30));
}

TEST(WrittenRoadside, AChicaneClosesTheStraightLineButNotTheRoad) {
  const content::Stage stage = stage_with("chicane right");
  const content::Stretch chicane = stretch_of(stage, content::Stretch::Kind::chicane);
  const auto centre = [&](Fixed at_m) { return flat(stage.route.position_at(at_m)); };
  EXPECT_TRUE(is_line_blocked(stage, centre(chicane.from_m), centre(chicane.to_m)));
  for (Fixed at_m = chicane.from_m; at_m < chicane.to_m; at_m += 4_fx)
    EXPECT_FALSE(is_line_blocked(stage, centre(at_m), centre(at_m + 4_fx))) << at_m;
}

TEST(WrittenRoadside, ATunnelHasAWallOnEachSide) {
  const content::Stage stage = stage_with("tunnel");
  const Fixed at_m = stretch_of(stage, content::Stretch::Kind::tunnel).from_m + 30_fx;
  for (const Side side : {Side::left, Side::right}) {
    const Vec3 lining = procgen::beyond_edge(stage.route, at_m, side, 1_fx);
    EXPECT_TRUE(std::ranges::any_of(stage.walls, [&](const content::Wall& wall) {
      return wall.kind.solid && distance(wall.a, flat(lining)) < 2_fx &&
             wall.top_m > lining.y + 4_fx;
    }));
  }
}

TEST(WrittenRoadside, AFordIsWaterBelowTheRoad) {
  const content::Stage stage = stage_with("ford");
  const Fixed at_m = stretch_of(stage, content::Stretch::Kind::ford).from_m + 6_fx;
  const content::GroundHit bed = stage.ground.at(stage.route.position_at(at_m)).value();
  EXPECT_EQ(bed.surface, content::Surface::shallow_water);
  EXPECT_LT(bed.height_m, stage.route.position_at(50_fx).y - 0.15_fx);
}

TEST(WrittenRoadside, SlopeAndWidthChangeAlongTheWay) {
  const content::Stage stage = stage_with(
      "uphill 10%, 200, level, narrows to 4 m, 200, downhill 5%, widens to 10 m", 100, 200);
  const auto slope = [&](Fixed at_m) {
    const auto height_m = [&](Fixed where_m) {
      return stage.ground.at(stage.route.position_at(where_m)).value().height_m;
    };
    return to_double(height_m(at_m + 20_fx) - height_m(at_m)) / 20;
  };
  EXPECT_NEAR(slope(220_fx), 0.1, 0.01);
  EXPECT_NEAR(slope(440_fx), 0, 0.01);
  EXPECT_NEAR(slope(stage.route.length_m - 60_fx), -0.05, 0.01);
  for (const auto& [at_m, width_m] :
       {std::pair{50_fx, 7_fx}, {440_fx, 4_fx}, {stage.route.length_m - 40_fx, 10_fx}}) {
    EXPECT_LT(abs(stage.route.width_at(at_m) - width_m), 0.01_fx);
    EXPECT_EQ(ground_beside(stage, at_m, Side::left, -0.3_fx).surface, content::Surface::gravel);
    EXPECT_NE(ground_beside(stage, at_m, Side::left, 2_fx).surface, content::Surface::gravel);
  }
}

TEST(WrittenRoadside, ALandmarkIsSolidAndOnItsSide) {
  for (const auto& [words, way] :
       {std::pair{"castle on the left", -1}, {"castle on the right", 1}}) {
    const content::Stage stage = stage_with(words);
    ASSERT_EQ(stage.plan->landmarks.size(), 1);
    EXPECT_EQ(stage.plan->landmarks[0].kind, content::Landmark::Kind::castle);
    int walls = 0;
    for (const content::Obstacle& obstacle : stage.obstacles) {
      if (obstacle.half_length_m < 2.5_fx || obstacle.height_m < 9_fx) continue;
      ++walls;
      EXPECT_GT(stage.route.locate(flat(obstacle.foot), 0_fx, 200_fx).right_m * way, 5_fx) << words;
    }
    EXPECT_GT(walls, 0) << words;
  }
}

/// Returns the longest flight over a stage's first big jump. The autopilot steers, but the throttle
/// stays down on the approach.
double flight_over_big_jump_s(const content::Stage& stage) {
  const auto jump = std::ranges::find_if(stage.route.notes, [](const content::PaceNote& note) {
    return note.has(content::PaceNote::Feature::jump) && note.size == content::PaceNote::Size::big;
  });
  if (jump == stage.route.notes.end()) return 0;
  TestRig rig(stage);
  const auto driver = ai::make_autopilot(stage, rig.race, 0);
  int steps = 0, max_steps = 0;
  while (rig.car().progress.at_m < jump->at_m + 100_fx && rig.time_s() < 300) {
    const bool is_near = rig.car().progress.at_m > jump->at_m - 70_fx;
    sim::Controls controls = driver->drive(rig.state);
    if (is_near) {
      controls.throttle = sim::Controls::full;
      controls.brake = 0;
    }
    rig.hold(controls);
    const bool touches =
        std::ranges::any_of(sim::vehicle_output(rig.car()).wheels, &sim::WheelOutput::touching);
    steps = touches || !is_near ? 0 : steps + 1;
    max_steps = std::max(max_steps, steps);
  }
  EXPECT_EQ(rig.car().recovery.count, 0);
  return static_cast<double>(max_steps) / content::classic_steps_per_second;
}

TEST(BigJumpSlow, FliesForASecondOrMoreInAStageFile) {
  const content::Stage written = stage_with("big jump", 400, 300);
  EXPECT_GE(flight_over_big_jump_s(written), 1);
  EXPECT_EQ(drive_through(written).recoveries, 0);
}

TEST(BigJumpSlow, FliesForNineTenthsOfASecondOrMoreOnTheCalendar) {
  for (const char* id : {"finland-01", "finland-03"})
    EXPECT_GE(flight_over_big_jump_s(ContentRegistry().load_stage(id)), 0.9) << id;
}

TEST(WrittenRoadsideSlow, EveryExampleLoadsWithNoNoticeAndIsDrivenWithNoRecovery) {
  for (const char* name : {"first-stage", "goat-track", "journey", "midnight-lakes"}) {
    const std::string path = fmt::format("examples/stages/{}.toml", name);
    const TestDrive test_drive = drive_through(load_stage_from(
        {read_file(path), path}, [](const std::string& notice) { ADD_FAILURE() << notice; }));
    EXPECT_TRUE(test_drive.finished && test_drive.recoveries == 0) << name;
  }
}

}  // namespace
}  // namespace hairpin::importer
