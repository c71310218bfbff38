#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "import/content_registry.h"
#include "procgen/roads/calendar.h"
#include "support/test_drive.h"
#include "support/testing.h"

namespace hairpin::ai {
namespace {

const content::Stage& first_stage() {
  static const content::Stage stage = importer::ContentRegistry().load_stage("finland-01");
  return stage;
}

TEST(Drivers, TheAutopilotIsCleanAndTheKeysDriverIsWithinAFifthOfIt) {
  const TestDrive autopilot = drive_through(first_stage());
  const TestDrive person = drive_through(first_stage(), make_keys_driver);
  EXPECT_TRUE(autopilot.finished);
  EXPECT_EQ(autopilot.recoveries + autopilot.hits, 0);
  EXPECT_TRUE(person.finished);
  EXPECT_LT(person.time_s, autopilot.time_s * 1.2);
}

TEST(Drivers, TheKeysDriverUsesOnlyKeysAndIsBlindForAFifthOfASecond) {
  TestRig rig(first_stage());
  const auto calm = make_keys_driver(rig.stage, rig.race, 0);
  const auto startled = make_keys_driver(rig.stage, rig.race, 0);
  for (int step = 0; step < 40; ++step) {
    static_cast<void>(startled->drive(rig.state));
    const sim::Controls controls = calm->drive(rig.state);
    EXPECT_TRUE(controls.steer_is_key && controls.throttle_is_key && controls.brake_is_key);
    rig.hold(controls);
  }
  sim::State slewed = rig.state;
  slewed.cars[0].body.orientation = slewed.cars[0].body.orientation.turned(world_up);
  for (int step = 0; step < 5; ++step) EXPECT_EQ(startled->drive(slewed), calm->drive(rig.state));
  EXPECT_EQ(startled->drive(slewed).steer, sim::Controls::full_lock);
}

TEST(Recovery, EveryTenMetresOfAStageEndsUprightOnTheRoadOnceAndNoFurtherOn) {
  const content::Stage stage = importer::ContentRegistry().load_stage("greece-02");
  TestRig rig(stage);
  int side = 1;
  for (Fixed at_m = 10_fx; at_m < stage.route.length_m - 10_fx; at_m += 10_fx, side = -side) {
    const content::RouteSample road = stage.route.sample(at_m);
    rig.launch(flat(road.position) + right_of(road.direction) * (road.width_m * side / 4), 70_deg,
               {});
    const int before = rig.car().recovery.count;
    rig.hold({.recover = true});
    rig.hold({}, 40);
    const content::RoutePosition place =
        stage.route.locate(flat(rig.car().body.position), 0_fx, stage.route.length_m);
    ASSERT_EQ(rig.car().recovery.count, before + 1) << at_m;
    ASSERT_GT(rig.car().body.orientation.axes().up.y, 0.95_fx) << at_m;
    ASSERT_LT(abs(place.right_m), 0.5_fx) << at_m;
    ASSERT_LE(place.at_m, at_m + 0.6_fx) << at_m;
  }
}

TEST(Course, CrossingToAHairpinsLaterLegEarnsNothing) {
  const content::Stage stage = importer::ContentRegistry().load_stage("greece-02");
  int hairpins = 0;
  for (const content::PaceNote& note : stage.route.notes) {
    if (note.grade != content::PaceNote::Grade::hairpin) continue;
    ++hairpins;
    const Fixed from_m = note.at_m - 30_fx;
    const Vec2 from = flat(stage.route.sample(from_m).position);
    const Vec2 way = unit(flat(stage.route.sample(note.at_m + 70_fx).position) - from);
    TestRig rig(stage);
    rig.launch(from, heading_of(way), way * 15);
    rig.hold_until(keys(true), [&] { return rig.car().recovery.count > 0; }, 8);
    EXPECT_LT(rig.car().progress.best_m, note.at_m + 20_fx) << note.at_m;
  }
  EXPECT_GE(hairpins, 2);
}

TEST(Course, HeadingStraightForTheFinishGivesNoTime) {
  content::Stage open_country = flat_stage(content::Surface::gravel);
  open_country.route = first_stage().route;
  for (content::RoutePoint& point : open_country.route.points) point.position.y = 0_fx;
  const Vec2 start = flat(open_country.route.sample(0_fx).position);
  const Vec2 way =
      unit(flat(open_country.route.sample(open_country.route.length_m).position) - start);
  for (const Fixed run_off_m : {20_fx, 5000_fx}) {
    open_country.route.run_off_m = run_off_m;
    TestRig rig(open_country);
    rig.launch(start, heading_of(way), way * 20);
    rig.hold(keys(true), 120 * content::steps_per_second);
    EXPECT_FALSE(rig.car().progress.finished);
  }
}

TEST(Drivers, ACircuitCountsItsLapsAndBothLanesOfASuperSpecialAreAsLong) {
  const content::Stage circuit = importer::ContentRegistry().load_stage("circuit-01");
  sim::RaceSetup three_laps = race_on(circuit);
  three_laps.laps = 3;
  EXPECT_NEAR(
      drive_through(circuit, make_autopilot, three_laps).time_s / drive_through(circuit).time_s,
      2.9, 0.15);

  content::Stage special = importer::ContentRegistry().load_stage("uk-11");
  const TestDrive first_lane = drive_through(special);
  std::ranges::reverse(special.route.starts);
  const TestDrive second_lane = drive_through(special);
  EXPECT_NEAR(first_lane.time_s, second_lane.time_s, first_lane.time_s * 0.02);
  EXPECT_EQ(first_lane.recoveries + second_lane.recoveries, 0);
}

TEST(Soak, AFewMinutesOfRandomControlsBreakNothing) {
  for (const char* id : {"france-03", "uk-11"})
    EXPECT_EQ(soak(importer::ContentRegistry().load_stage(id), 1, 16), "");
  EXPECT_EQ(soak(importer::ContentRegistry().load_stage("sweden-10"), 40, 16), "")
      << "a car straddles a snow bank";
}

TEST(DriversSlow, EveryClassFinishesOnGravelTarmacAndSnow) {
  for (const char* id : {"finland-01", "italy-02", "sweden-02"}) {
    const content::Stage stage = importer::ContentRegistry().load_stage(id);
    for (const std::string& name : content::car_class_names()) {
      const TestDrive test_drive = drive_through(stage, make_autopilot, race_on(stage, name));
      EXPECT_TRUE(test_drive.finished) << id << " " << name;
      EXPECT_EQ(test_drive.recoveries, 0) << id << " " << name;
    }
  }
}

TEST(DriversSlow, BothDriversFinishTheWholeCalendarAndEachCountryKeepsItsCharacter) {
  struct Range {
    double low, high;
  };
  struct ExpectedRanges {
    Range km_per_h, braking_points_a_km, hairpins, air_s;
  };
  const std::map<std::string, ExpectedRanges> expected_ranges{
      {"finland", {{115, 135}, {0.5, 3}, {0, 0.5}, {1, 9}}},
      {"greece", {{75, 105}, {2, 6}, {3, 14}, {0, 2}}},
      {"france", {{85, 115}, {2, 7}, {1, 12}, {0, 1}}},
      {"sweden", {{95, 125}, {1, 4}, {0, 2}, {0.2, 4}}},
      {"australia", {{105, 130}, {1, 4}, {0, 3}, {1, 9}}},
      {"kenya", {{105, 140}, {0.5, 3}, {0, 2}, {0.2, 5}}},
      {"italy", {{95, 125}, {2, 6}, {3, 14}, {0, 1}}},
      {"uk", {{90, 120}, {1.5, 5}, {0.3, 6}, {0.2, 4}}}};
  std::map<std::string, std::array<double, 4>> means;
  int keys_recoveries = 0;
  const std::vector<content::Listing> listings = procgen::calendar();
  for (const content::Listing& listing : listings) {
    const content::Stage stage = importer::ContentRegistry().load_stage(listing.id);
    const TestDrive autopilot = drive_through(stage);
    const TestDrive person = drive_through(stage, make_keys_driver);
    EXPECT_TRUE(autopilot.finished && person.finished) << listing.id;
    EXPECT_EQ(autopilot.recoveries, 0) << listing.id;
    EXPECT_EQ(autopilot.hits, 0) << listing.id;
    keys_recoveries += person.recoveries;
    if (stage.route.loop) continue;

    const double length_km = to_double(stage.route.length_m) / 1000;
    EXPECT_NEAR(length_km, 5, 2) << listing.id;
    const auto hairpins =
        std::ranges::count_if(stage.route.notes, [](const content::PaceNote& note) {
          return note.grade >= content::PaceNote::Grade::open_hairpin;
        });
    const std::array figures{autopilot.mean_km_per_h, autopilot.braking_points / length_km,
                             static_cast<double>(hairpins), autopilot.air_s};
    for (std::size_t figure = 0; figure < figures.size(); ++figure)
      means[stage.country.id()][figure] += figures[figure] / 10;
  }
  EXPECT_EQ(listings.size(), 94);
  EXPECT_LE(keys_recoveries, 94);
  fmt::print("The keys driver recovered {} times\n", keys_recoveries);
  for (const auto& [country, figures] : means) {
    fmt::print("{:<10} {:.1f}\n", country, fmt::join(figures, "  "));
    const ExpectedRanges& wanted = expected_ranges.at(country);
    const std::array ranges{wanted.km_per_h, wanted.braking_points_a_km, wanted.hairpins,
                            wanted.air_s};
    for (std::size_t figure = 0; figure < figures.size(); ++figure) {
      EXPECT_GE(figures[figure], ranges[figure].low) << country << " " << figure;
      EXPECT_LE(figures[figure], ranges[figure].high) << country << " " << figure;
    }
  }
}

}  // namespace
}  // namespace hairpin::ai
