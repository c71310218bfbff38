#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <fstream>
#include <map>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>

#include "core/io/files.h"
#include "formats/routes/route_file.h"
#include "import/content_registry.h"
#include "import/places/recorded_road.h"
#include "procgen/roads/calendar.h"
#include "procgen/stage_builder.h"
#include "support/scratch.h"
#include "support/test_drive.h"
#include "support/testing.h"

namespace hairpin::ai {
namespace {

/// How far a car had gone at one time.
struct Passage {
  double time_s = 0, at_m = 0;
};

/// Reads a telemetry file's positions, and finds each along `route`. `start` is the place of the
/// route's first point. The file's own speeds are those of the wheels, so they are not used.
std::vector<Passage> real_passages(const std::string& path, const content::Route& route,
                                   const formats::TrackPoint& start, Vec2 start_m) {
  constexpr double m_per_deg = 111'195;
  std::map<double, Vec2> fixes;
  std::ifstream file(path);
  std::string line;
  for (std::getline(file, line); std::getline(file, line);) {
    std::vector<std::string> cells;
    std::istringstream row(line);
    for (std::string cell; std::getline(row, cell, ',');) cells.push_back(cell);
    const double east_deg = std::stod(cells[2]) - start.longitude_deg;
    const double south_deg = start.latitude_deg - std::stod(cells[3]);
    fixes[std::stod(cells[6]) / 1000] =
        start_m + Vec2{to_fixed(east_deg * m_per_deg * std::cos(start.latitude_deg / 57.29578)),
                       to_fixed(south_deg * m_per_deg)};
  }
  // One row has no valid time, and so comes first.
  fixes.erase(fixes.begin());
  std::vector<Passage> passages;
  Fixed at_m;
  for (const auto& [time_s, place] : fixes) {
    at_m = route.locate(place, at_m - 20_fx, at_m + 150_fx).at_m;
    passages.push_back({time_s, to_double(at_m)});
  }
  return passages;
}

/// Returns the mean speed over each 50 m, but for the first and the last.
std::vector<double> speeds_of(const std::vector<Passage>& passages, Fixed length_m) {
  constexpr int span_m = 50;
  const auto time_at = [&](int at_m) {
    const auto next = std::ranges::find_if(passages, [&](Passage p) { return p.at_m > at_m; });
    return std::lerp(next[-1].time_s, next->time_s,
                     (at_m - next[-1].at_m) / (next->at_m - next[-1].at_m));
  };
  std::vector<double> speeds;
  for (int at_m = span_m; at_m + 2 * span_m < length_m.floor(); at_m += span_m)
    speeds.push_back(span_m / (time_at(at_m + span_m) - time_at(at_m)));
  return speeds;
}

std::string percentiles_of(std::vector<double> m_per_s) {
  std::ranges::sort(m_per_s);
  const auto at = [&](std::size_t percent) {
    return m_per_s[m_per_s.size() * percent / 100] * 3.6;
  };
  return fmt::format("{:.0f}, {:.0f} and {:.0f} km/h", at(5), at(50), at(95));
}

double correlation_of(std::vector<double> a, std::vector<double> b) {
  for (std::vector<double>* values : {&a, &b}) {
    const double mean = std::reduce(values->begin(), values->end()) / static_cast<double>(a.size());
    for (double& value : *values) value -= mean;
  }
  const auto dot = [](const auto& x, const auto& y) {
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
  };
  return dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

TEST(SimulationDriversSlow, TheAutopilotMatchesARealCarOnARealStage) {
  const auto folder = find_sample("real-places/finland-2021");
  if (!folder) GTEST_SKIP() << "the sample is not there";
  const std::string path = *folder + "/finland-2021-stages.geojson";
  const importer::RecordedLine line =
      importer::read_recorded_line(read_file(path), path, 0, {}, {"6"});
  const content::Stage stage =
      procgen::build_stage(importer::plan_line(line.points, {content::Country::from_id("finland"),
                                                             content::Surface::gravel})
                               .value());

  TestRig rig(stage, in_simulation(race_on(stage)));
  const auto driver = make_autopilot(stage, rig.race, 0);
  std::vector<Passage> ours;
  while (rig.car().progress.is_running() && rig.time_s() < 700) {
    rig.hold(driver->drive(rig.state));
    ours.push_back({rig.time_s(), to_double(rig.car().progress.at_m)});
  }
  ASSERT_TRUE(rig.car().progress.finished);
  const std::vector<double> our_speeds = speeds_of(ours, stage.route.length_m);
  const std::vector<double> real_speeds = speeds_of(
      real_passages(*folder + "/ss7-evans.csv", stage.route,
                    formats::read_route_file(read_file(path), path).tracks[5].segments[0][0],
                    flat(line.points[0])),
      stage.route.length_m);
  const double correlation = correlation_of(our_speeds, real_speeds);
  fmt::print("The time is {:.1f} s, and the speeds correlate at {:.3f}\n", rig.time_s(),
             correlation);
  fmt::print("The percentiles are {}, against {}\n", percentiles_of(our_speeds),
             percentiles_of(real_speeds));
  EXPECT_NEAR(rig.time_s(), 514.5, 51.45);
  EXPECT_GE(correlation, 0.8);
}

TEST(SimulationDriversSlow, EveryClassFinishesOnGravelTarmacAndSnow) {
  for (const char* id : {"finland-01", "italy-02", "sweden-08"}) {
    const content::Stage stage = importer::ContentRegistry().load_stage(id);
    for (const std::string& name : content::car_class_names()) {
      const TestDrive drive =
          drive_through(stage, make_autopilot, in_simulation(race_on(stage, name)));
      EXPECT_TRUE(drive.finished && drive.recoveries == 0) << id << ", " << name;
    }
  }
}

TEST(SimulationDriversSlow, TheKeysDriverFinishesNineStagesInTenWithAids) {
  int finishes = 0;
  for (std::size_t index = 0; index < 20; ++index) {
    const content::Stage stage =
        importer::ContentRegistry().load_stage(procgen::calendar()[index * 4].id);
    const sim::RaceSetup race = in_simulation(race_on(stage), content::all_aids);
    finishes += drive_through(stage, make_keys_driver, race).finished ? 1 : 0;
  }
  EXPECT_GE(finishes, 18);
}

TEST(SimulationSoak, AFewMinutesOfRandomControlsGainNoEnergyAndStayAboveTheGround) {
  for (const char* id : {"france-03", "finland-03"})
    EXPECT_EQ(soak(importer::ContentRegistry().load_stage(id), 1, 8, content::Handling::simulation),
              "");
}

}  // namespace
}  // namespace hairpin::ai
