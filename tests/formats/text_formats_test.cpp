#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "drivers/outing.h"
#include "formats/gpx.h"
#include "formats/inputs_csv.h"
#include "sources/generated/builder.h"
#include "sources/generated/roads/notes.h"
#include "sources/library.h"
#include "sources/recorded/recorded_road.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin {
namespace {

using testing::HasSubstr;

TEST(InputsCsv, IsTheSameHoweverASpreadsheetSavedIt) {
  for (const char* text :
       {"time,throttle,brake,steer,handbrake\n0,1,0,0,0\n1.5,0,1,-0.25,1\n",
        "\xef\xbb\xbfTime;Throttle;Brake;Steer;Handbrake\r\n0;1;0;0;0\r\n;;;;\r\n1,5;0;1;-0,25;1",
        "My lap\r\r\"steer\"\t "
        "time\tnote\tthrottle\tbrake\thandbrake\r0\t0\tgo\t1\t0\t0\r-.25\t+1.5\t\t0\t1\t1\r"}) {
    const std::vector<InputRow> rows = read_inputs_csv(text, "in.csv");
    ASSERT_EQ(rows.size(), 2) << text;
    EXPECT_EQ(std::tuple(rows[1].time_s, rows[1].throttle, rows[1].brake, rows[1].steer,
                         rows[1].handbrake),
              std::tuple(1.5, 0, 1, -0.25, 1));
  }
}

TEST(InputsCsv, AFaultIsNamedWithItsLine) {
  const auto message = [](const std::string& rows) {
    return error_from(
        [&] { return read_inputs_csv("time,throttle,brake,steer,handbrake\n" + rows, "in.csv"); });
  };
  EXPECT_EQ(message("0,1,0,0,0\n1,100,0,0,0"),
            "in.csv, line 3: throttle '100' is not a number from 0 to 1");
  EXPECT_THAT(message("0,nan,0,0,0"), HasSubstr("line 2: throttle 'nan'"));
  EXPECT_THAT(message("2,1,0,0,0\n1,1,0,0,0"), HasSubstr("line 3: its time is earlier"));
  EXPECT_THAT(message("0,0,5,0,0,0"), HasSubstr("more cells than the header"));
  EXPECT_THAT(message("#N/A,1,0,0,0"), HasSubstr("line 2: time"));
  EXPECT_THAT(message(""), HasSubstr("no rows"));
}

/// Points are metres east and north of a place on the equator, and a height.
std::string gpx_of(const std::vector<glm::dvec3>& points) {
  std::string text = "<?xml version='1.0'?>\n<gpx><trk><name>Test</name><trkseg>\n";
  for (const glm::dvec3& point : points) {
    text += fmt::format("<trkpt lat='{:.8f}' lon='{:.8f}'><ele>{}</ele></trkpt>\n",
                        point.y / 111'195, 30 + point.x / 111'195, point.z);
  }
  return text + "</trkseg></trk></gpx>";
}

Stage stage_of(const std::vector<glm::dvec3>& points) {
  return build_stage(plan_recorded_road(gpx_of(points), "road.gpx").plan);
}

TEST(Gpx, NorthThenEastIsARightTurnOfTheRecordedLengthAndClimb) {
  const Stage stage = stage_of({{0, 0, 100}, {0, 500, 120}, {500, 500, 140}});
  EXPECT_NEAR(to_double(stage.route.length_m), 1000, 20);
  EXPECT_NEAR(to_double(stage.route.climb_m()), 40, 2);
  ASSERT_EQ(stage.route.notes.size(), 1);
  EXPECT_EQ(stage.route.notes[0].side, Side::right);
}

TEST(Gpx, AStopASpurASharpHairpinACliffAndACrossingAreAllMadeDrivable) {
  const Stage stage = stage_of({{0, 0, 0},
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
  for (const RoutePoint& point : stage.route.points) {
    ASSERT_LT(abs(stage.route.curvature(point.at_m, 16_fx)), 1_fx / 8) << point.at_m;
    ASSERT_LT(abs(stage.route.sample(point.at_m + 4_fx).position.y - point.position.y),
              4_fx * 0.2_fx)
        << point.at_m;
  }
  const Outing outing = drive_through(stage);
  EXPECT_TRUE(outing.finished);
  EXPECT_EQ(outing.recoveries, 0);
}

std::vector<glm::dvec3> northwards(int from_m, int to_m) {
  std::vector<glm::dvec3> points;
  for (int north_m = from_m; north_m != to_m; north_m += to_m > from_m ? 20 : -20)
    points.emplace_back(0, north_m, 0);
  return points;
}

TEST(Gpx, ALongStopAndAWildFirstFixAddNoRoad) {
  std::vector<glm::dvec3> points = northwards(0, 1000);
  Random jitter{1};
  for (int fix = 0; fix < 3000; ++fix)
    points.insert(points.begin() + 25, {jitter.between(-12, 12), 490 + jitter.between(-12, 12), 0});
  points.insert(points.begin(), {-3e6, 2e6, 0});
  const RecordedRoad road = plan_recorded_road(gpx_of(points), "road.gpx");
  EXPECT_NEAR(to_double(road.plan.route.length_m), 980, 40);
  EXPECT_THAT(road.notices, testing::ElementsAre(HasSubstr("jumps")));
}

TEST(Gpx, OutAndBackIsDrivenBothWaysAndFortyLapsOfAnOvalFit) {
  std::vector<glm::dvec3> points = northwards(0, 800);
  std::ranges::copy(northwards(800, 0), std::back_inserter(points));
  const Stage stage = stage_of(points);
  EXPECT_NEAR(to_double(stage.route.length_m), 1580, 120);
  const Outing outing = drive_through(stage);
  EXPECT_TRUE(outing.finished);
  EXPECT_EQ(outing.recoveries, 0);

  points.clear();
  for (int fix = 0; fix < 40 * 20; ++fix)
    points.emplace_back(45 * std::cos(fix * 0.314), 35 * std::sin(fix * 0.314), 0);
  EXPECT_EQ(write_pace_notes(plan_recorded_road(gpx_of(points), "oval.gpx").plan, Tyre::dry_tarmac)
                .size(),
            1);
}

TEST(Gpx, RoutesAndPrefixedNamesAreRead) {
  const auto tracks = read_gpx(
      "<g:gpx xmlns:g='x'><g:rte><g:rtept lat=' 1.5 ' lon='-2'/></g:rte></g:gpx>", "r.gpx");
  ASSERT_EQ(tracks.size(), 1);
  EXPECT_EQ(tracks[0].points.at(0).latitude_deg, 1.5);
  EXPECT_FALSE(tracks[0].points[0].height_m);
}

TEST(Gpx, AFaultIsNamedWithItsFile) {
  const auto message = [](const std::string& text) {
    return error_from([&] { return plan_recorded_road(text, "road.gpx"); });
  };
  const std::string good = gpx_of({{0, 0, 0}, {0, 500, 0}});
  EXPECT_THAT(message(good.substr(0, good.size() - 30)),
              HasSubstr("road.gpx, line 4: the file is cut short"));
  EXPECT_EQ(message("<kml/>"), "road.gpx: this is not a GPX file");
  EXPECT_EQ(message(""), "road.gpx: this is not a GPX file");
  EXPECT_THAT(message("<gpx><wpt lat='1' lon='1'/></gpx>"), HasSubstr("no track"));
  EXPECT_THAT(message(gpx_of({{0, 0, 0}, {0, 30, 0}})), HasSubstr("less than 100 m"));
  EXPECT_THAT(message("<gpx><rte>\n<rtept lat='NaN' lon='1'/></rte></gpx>"),
              HasSubstr("line 2: the latitude 'NaN'"));
}

TEST(GpxSampleSlow, RealRoadsAreDrivenWithNoRecovery) {
  const auto folder = find_sample("roads");
  if (!folder) GTEST_SKIP() << "the samples are not there";
  for (const auto& [name, length_m] : {std::pair{"around-visnjan-with-car", 2733},
                                       {"cerknicko-jezero-without-elevations", 1912},
                                       {"ventoux", 25'000}}) {
    const Stage stage = Library().load_stage(fmt::format("{}/{}.gpx", *folder, name));
    EXPECT_NEAR(to_double(stage.route.length_m), length_m, length_m * 0.08) << name;
    const Outing outing = drive_through(stage);
    EXPECT_TRUE(outing.finished) << name;
    EXPECT_EQ(outing.recoveries, 0) << name;
  }
}

}  // namespace
}  // namespace hairpin
