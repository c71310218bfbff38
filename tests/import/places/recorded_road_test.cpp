#include "import/places/recorded_road.h"

#include "core/io/files.h"
#include "core/math/random.h"
#include "import/content_registry.h"
#include "import/places/track_choice.h"
#include "procgen/roads/pace_notes.h"
#include "procgen/stage_builder.h"
#include "support/route_files.h"
#include "support/scratch.h"
#include "support/test_drive.h"
#include "support/testing.h"

namespace hairpin::importer {
namespace {

using testing::HasSubstr;

content::Stage stage_of(const std::vector<glm::dvec3>& points) {
  return procgen::build_stage(plan_recorded_road(gpx_of(points), "road.gpx").plan);
}

TEST(RecordedRoad, NorthThenEastIsARightTurnOfTheRecordedLengthAndClimb) {
  const content::Stage stage = stage_of({{0, 0, 100}, {0, 500, 120}, {500, 500, 140}});
  EXPECT_NEAR(to_double(stage.route.length_m), 1000, 20);
  EXPECT_NEAR(to_double(stage.route.climb_m()), 40, 2);
  ASSERT_EQ(stage.route.notes.size(), 1);
  EXPECT_EQ(stage.route.notes[0].side, content::Side::right);
}

TEST(RecordedRoad, AStopASpurASharpHairpinACliffAndACrossingAreAllMadeDrivable) {
  const content::Stage stage = stage_of({{0, 0, 0},
                                         {0, 200, 5},
                                         {1, 201, 9},
                                         {-1, 199, 2},
                                         {0, 300, 8},
                                         {90, 300, 8},
                                         {0, 302, 8},
                                         {0, 400, 40},
                                         {7, 404, 41},
                                         {12, 395, 42},
                                         {60, 250, 50},
                                         {60, 120, 50},
                                         {-200, 100, 60}});
  for (const content::RoutePoint& point : stage.route.points) {
    ASSERT_LT(abs(stage.route.curvature(point.at_m, 16_fx)), 1_fx / 8) << point.at_m;
    ASSERT_LT(abs(stage.route.sample(point.at_m + 4_fx).position.y - point.position.y),
              4_fx * 0.2_fx)
        << point.at_m;
  }
  const TestDrive test_drive = drive_through(stage);
  EXPECT_TRUE(test_drive.finished);
  EXPECT_EQ(test_drive.recoveries, 0);
}

std::vector<glm::dvec3> northwards(int from_m, int to_m) {
  std::vector<glm::dvec3> points;
  for (int north_m = from_m; north_m != to_m; north_m += to_m > from_m ? 20 : -20)
    points.emplace_back(0, north_m, 0);
  return points;
}

TEST(RecordedRoad, ALongStopAndAWildFirstFixAddNoRoad) {
  std::vector<glm::dvec3> points = northwards(0, 1000);
  Random jitter{1};
  for (int fix = 0; fix < 3000; ++fix)
    points.insert(points.begin() + 25, {jitter.between(-12, 12), 490 + jitter.between(-12, 12), 0});
  points.insert(points.begin(), {-3e6, 2e6, 0});
  const RecordedRoad road = plan_recorded_road(gpx_of(points), "road.gpx");
  EXPECT_NEAR(to_double(road.plan.route.length_m), 980, 40);
  EXPECT_THAT(road.notices, testing::ElementsAre(HasSubstr("stray points")));
}

TEST(RecordedRoad, OutAndBackIsDrivenBothWaysAndFortyLapsOfAnOvalFit) {
  std::vector<glm::dvec3> points = northwards(0, 800);
  std::ranges::copy(northwards(800, 0), std::back_inserter(points));
  const content::Stage stage = stage_of(points);
  EXPECT_NEAR(to_double(stage.route.length_m), 1580, 120);
  const TestDrive test_drive = drive_through(stage);
  EXPECT_TRUE(test_drive.finished);
  EXPECT_EQ(test_drive.recoveries, 0);

  points.clear();
  for (int fix = 0; fix < 40 * 20; ++fix)
    points.emplace_back(45 * std::cos(fix * 0.314), 35 * std::sin(fix * 0.314), 0);
  EXPECT_EQ(procgen::generate_pace_notes(plan_recorded_road(gpx_of(points), "oval.gpx").plan,
                                         content::Tyre::dry_tarmac)
                .size(),
            1);
}

content::Route route_in(const std::string& file, const RouteOptions& options = {}) {
  return plan_recorded_road(file, "road.gpx", options).plan.route;
}

/// The winding road is 2,000 m long and climbs 100 m, with no descent.
void expect_the_winding_road(const std::string& file, const std::string& what) {
  const content::Route route = route_in(file);
  EXPECT_NEAR(to_double(route.length_m), 2000, 20) << what;
  EXPECT_NEAR(to_double(route.climb_m()), 100, 5) << what;
  EXPECT_NEAR(to_double(route.ascent_m()), 100, 5) << what;
}

TEST(RecordedRoadSlow, AStrayPointAnywhereIsLeftOut) {
  Random random{3};
  for (int trial = 0; trial < 60; ++trial) {
    std::vector<glm::dvec3> points = winding_road();
    const int index = random.between(2, 98);
    const double off_m = std::array{60, 150, 900, 4000, 5'000'000}[trial % 5];
    const double way = random.between(0, 628) / 100.0;
    points[index] += off_m * glm::dvec3(std::cos(way), std::sin(way), 0);
    expect_the_winding_road(gpx_of(points, trial % 2), fmt::format("trial {}", trial));
  }
}

TEST(RecordedRoad, ARunOfStrayPointsIsLeftOut) {
  for (const int seconds_apart : {0, 1}) {
    for (const double off_m : {120.0, 2500.0, 5e6}) {
      std::vector<glm::dvec3> points = winding_road();
      for (int index = 40; index < 45; ++index) points[index].x += off_m;
      expect_the_winding_road(gpx_of(points, seconds_apart), std::to_string(off_m));
    }
  }
}

TEST(RecordedRoad, APoorFirstOrLastFixIsLeftOut) {
  for (const int seconds_apart : {0, 1}) {
    std::vector<glm::dvec3> points = winding_road();
    points.insert(points.begin(), points.front() + glm::dvec3(400, 100, 0));
    points.push_back(points.back() + glm::dvec3(-2000, -500, 0));
    expect_the_winding_road(gpx_of(points, seconds_apart), std::to_string(seconds_apart));
  }
}

TEST(RecordedRoad, AFaultOfTheClockCostsNoRoad) {
  const std::vector<glm::dvec3> points = winding_road();
  std::string text = "<gpx><trk><trkseg>";
  // In two places, six points are missing but the timestamps show no gap.
  for (int index = 0, time_s = 0; index <= 100; index += index == 10 || index == 30 ? 7 : 1)
    text += gpx_point("trkpt", points[index], time_s++);
  expect_the_winding_road(text + "</trkseg></trk></gpx>", "");
}

TEST(RecordedRoad, SwitchbacksAndStreetCornersOfOnePointEachAreKept) {
  std::vector<glm::dvec3> switchbacks, streets;
  for (int corner = 0; corner < 20; ++corner) {
    switchbacks.emplace_back(corner % 2 * 150, corner * 40, 0);
    streets.emplace_back(corner / 2 * 100, (corner + 1) / 2 * 100, 0);
  }
  for (const auto& points : {switchbacks, streets})
    EXPECT_THAT(plan_recorded_road(gpx_of(points), "road.gpx").notices, testing::IsEmpty());
}

TEST(RecordedRoadSlow, HeightsThatNoRoadHasAreReplaced) {
  for (const double wrong_m : {0.0, -1.0, 65'535.0, -19'999.0, 1200.0, 700.0, std::nan("")}) {
    for (const auto& [first, count] : {std::pair{0, 1}, {0, 3}, {50, 1}, {30, 8}, {99, 2}}) {
      std::vector<glm::dvec3> points = winding_road();
      for (int index = first; index < first + count; ++index) points[index].z = wrong_m;
      expect_the_winding_road(gpx_of(points), fmt::format("{} m at {}", wrong_m, first));
    }
  }
  std::vector<glm::dvec3> points = winding_road();
  for (int index = 60; index <= 100; ++index) points[index].z += 70;
  expect_the_winding_road(gpx_of(points), "an altimeter that was set anew");
}

TEST(RecordedRoad, ARoadThatDescendsToTheSeaKeepsItsZeros) {
  std::vector<glm::dvec3> points = winding_road();
  for (int index = 0; index <= 100; ++index)
    points[index].z = std::max(std::abs(index - 50) - 10, 0);
  EXPECT_NEAR(to_double(route_in(gpx_of(points)).ascent_m()), 40, 3);
}

TEST(RecordedRoad, ATunnelIsSpannedAndHeightsCanBeDropped) {
  std::vector<glm::dvec3> points = winding_road();
  for (int index = 35; index <= 65; ++index) points[index].z += 150 - 10 * std::abs(index - 50);
  expect_the_winding_road(gpx_of(points), "under a hill");
  EXPECT_EQ(route_in(gpx_of(points), {.heights = HeightSource::level}).ascent_m(), 0_fx);
  const Fixed invented_m = route_in(gpx_of(points), {.heights = HeightSource::invented}).ascent_m();
  EXPECT_TRUE(invented_m > 0_fx && invented_m < 40_fx) << invented_m;
}

TEST(RecordedRoad, ALongStraightIsKeptAndAPauseOfTheRecorderIsNot) {
  std::vector<glm::dvec3> points = winding_road();
  const glm::dvec3 straight = 75.0 * (points[70] - points[69]) * glm::dvec3(1, 1, 0);
  for (int index = 70; index <= 100; ++index) points[index] += straight;
  EXPECT_NEAR(to_double(route_in(gpx_of(points)).length_m), 3500, 35) << "with no times";
  const auto timed = [&](double gap_s) {
    std::string text = "<gpx><trk><trkseg>";
    for (int index = 0; index <= 100; ++index)
      text += gpx_point("trkpt", points[index], index + (index >= 70 ? gap_s : 0));
    return text + "</trkseg></trk></gpx>";
  };
  EXPECT_NEAR(to_double(route_in(timed(75)).length_m), 3500, 35) << "at the same pace";
  EXPECT_NEAR(to_double(route_in(timed(0)).length_m), 3500, 35) << "stamped evenly by a planner";
  EXPECT_NEAR(to_double(route_in(timed(35)).length_m), 3500, 35) << "faster in a tunnel";

  // The recording jumps to one side of the road and continues there.
  for (int index = 70; index <= 100; ++index) points[index] += glm::dvec3(1500, 0, 0) - straight;
  const RecordedRoad paused = plan_recorded_road(timed(3000), "road.gpx");
  EXPECT_NEAR(to_double(paused.plan.route.length_m), 1380, 14);
  EXPECT_THAT(paused.notices, testing::ElementsAre(HasSubstr("jumps")));
}

TEST(RecordedRoad, ATrackIsChosenByItsNumberOrItsName) {
  std::string file = "<gpx>";
  for (const auto& [name, length_m] :
       {std::pair{"SS 1", 800}, {"SS 10 Col", 2000}, {"SS 3/6", 1200}, {"Gate", 40}}) {
    file += fmt::format("<trk><name>{}</name><trkseg>{}{}</trkseg></trk>", name,
                        gpx_point("trkpt", {0, 0, 5}), gpx_point("trkpt", {0, length_m, 5}));
  }
  file += "</gpx>";
  for (const auto& [track, length_m] :
       {std::pair{"", 2000}, {"1", 800}, {"3", 1200}, {"ss1", 800}, {"col", 2000}, {"3/6", 1200}})
    EXPECT_NEAR(to_double(route_in(file, {track}).length_m), length_m, 8) << track;
  EXPECT_THAT(plan_recorded_road(file, "road.gpx").notices,
              testing::ElementsAre(HasSubstr(R"(1 "SS 1" (0.8 km), 2 "SS 10 Col" (2.0 km), 3)")));
  const auto message = [&](const char* track) {
    return error_from([&] { return route_in(file, {track}); });
  };
  EXPECT_THAT(message("5"), HasSubstr("there is no track '5'; it holds 1"));
  EXPECT_THAT(message("0"), HasSubstr("there is no track '0'"));
  EXPECT_THAT(message("ss"), HasSubstr("fits 3 tracks"));
  EXPECT_THAT(message("gate"), HasSubstr("track 4 has less than 100 m"));
}

TEST(RecordedRoadSlow, RealRoadsAreDrivenWithNoRecovery) {
  const auto folder = find_sample("roads");
  if (!folder) GTEST_SKIP() << "the samples are not there";
  for (const auto& [name, length_m] : {std::pair{"around-visnjan-with-car", 2733},
                                       {"cerknicko-jezero-without-elevations", 1912},
                                       {"ventoux", 25'000}}) {
    const content::Stage stage =
        ContentRegistry().load_stage(fmt::format("{}/{}.gpx", *folder, name));
    EXPECT_NEAR(to_double(stage.route.length_m), length_m, length_m * 0.08) << name;
    const TestDrive test_drive = drive_through(stage);
    EXPECT_TRUE(test_drive.finished) << name;
    EXPECT_EQ(test_drive.recoveries, 0) << name;
  }
}

/// The expected lengths are measured along the published points.
void expect_real_stages(const char* sample, const std::vector<int>& lengths_m, std::size_t count) {
  const auto path = find_sample(sample);
  if (!path) GTEST_SKIP() << "the sample is not there";
  ASSERT_EQ(TrackList(read_file(*path), *path).tracks.size(), lengths_m.size());
  for (std::size_t index = 0; index < lengths_m.size(); ++index) {
    const RecordedRoad road =
        plan_recorded_road(read_file(*path), *path, {std::to_string(index + 1)});
    EXPECT_NEAR(to_double(road.plan.route.length_m), lengths_m[index], 0.05 * lengths_m[index]);
    EXPECT_THAT(road.notices, testing::IsEmpty()) << road.name;
    if (index >= count) continue;
    const TestDrive test_drive = drive_through(procgen::build_stage(road.plan));
    EXPECT_TRUE(test_drive.finished && test_drive.recoveries == 0) << road.name;
  }
}

void expect_real_rallies(std::size_t driven) {
  expect_real_stages("real-places/monte-carlo-2021/montecarlo-2021.kml",
                     {21'047, 21'316, 20'359, 21'963, 22'834, 18'633, 21'209, 13'170, 14'835},
                     driven);
  expect_real_stages(
      "real-places/finland-2021/finland-2021-stages.geojson",
      {4110, 2317, 12'316, 21'245, 19'857, 18'118, 22'633, 13'526, 20'538, 2317, 11'657, 11'107},
      driven);
}

TEST(RecordedRoadSlow, RealRalliesKeepTheirLengths) { expect_real_rallies(1); }
TEST(RecordedRoadLong, EveryStageOfRealRalliesIsDrivenWithNoRecovery) { expect_real_rallies(12); }

TEST(RecordedRoad, AnImpossibleHeightGetsANoticeUnlessHeightsAreIgnored) {
  for (const double wrong_m : {65'535.0, -19'999.0, std::nan("")}) {
    std::vector<glm::dvec3> points = winding_road();
    points[50].z = wrong_m;
    EXPECT_THAT(plan_recorded_road(gpx_of(points), "road.gpx").notices,
                testing::ElementsAre(HasSubstr("are replaced (1)")));
    EXPECT_THAT(
        plan_recorded_road(gpx_of(points), "road.gpx", {.heights = HeightSource::level}).notices,
        testing::IsEmpty());
  }
}

}  // namespace
}  // namespace hairpin::importer
