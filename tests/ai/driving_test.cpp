#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <vector>

#include "import/content_registry.h"
#include "procgen/roads/calendar.h"
#include "support/scripted_drivers.h"
#include "support/test_drive.h"
#include "support/testing.h"

namespace hairpin::ai {
namespace {

const content::Stage& first_stage() {
  static const content::Stage stage = importer::ContentRegistry().load_stage("finland-01");
  return stage;
}

TEST(Drivers, TheAutopilotIsCleanAndTheKeysDriverIsWithinAQuarterOfIt) {
  const TestDrive autopilot = drive_through(first_stage());
  const TestDrive person = drive_through(first_stage(), make_keys_driver);
  EXPECT_TRUE(autopilot.finished);
  EXPECT_EQ(autopilot.recoveries + autopilot.hits, 0);
  EXPECT_TRUE(person.finished);
  EXPECT_LT(person.time_s, autopilot.time_s * 1.25);
}

TEST(Drivers, TheAutopilotBeatsATidyDriverWhoBeatsAnyThatNeverBrakes) {
  const TestDrive tidy = drive_through(first_stage(), make_tidy_driver);
  ASSERT_TRUE(tidy.finished);
  EXPECT_LT(drive_through(first_stage()).time_s, tidy.time_s * 0.95);
  EXPECT_FALSE(best_never_braking_drive(first_stage()).beats(tidy.time_s * 1.1));
}

TEST(RacingLine, IsStraighterThanTheRoadAndCutsOnlyWhereTheVergeIsSafe) {
  const content::Stage& stage = first_stage();
  const RacingLine line(stage);
  double line_bending = 0, road_bending = 0;
  int cuts = 0;
  for (int index = 0; index < line.size(); ++index) {
    const Fixed at_m = line.corridor().first_m + line.corridor().spacing_m * index;
    line_bending += std::pow(to_double(line[index].curvature), 2);
    road_bending += std::pow(to_double(stage.route.curvature(at_m, 8_fx)), 2);
    if (abs(line[index].right_m) < stage.route.width_at(at_m) / 2) continue;
    ++cuts;
    EXPECT_LT(abs(line[index].position.y - stage.route.position_at(at_m).y), 0.5_fx) << at_m;
  }
  EXPECT_LT(line_bending, road_bending * 0.7);
  EXPECT_GT(cuts, 0);
  for (const content::Hazard& hazard : stage.plan->hazards) {
    const Fixed towards_m =
        line.right_m_at(line.place_at(hazard.at_m)) * (hazard.side == content::Side::left ? -1 : 1);
    EXPECT_LT(towards_m, stage.route.width_at(hazard.at_m) / 2 - 1_fx) << hazard.at_m;
  }
}

TEST(RivalDrivers, MistakesCostTimeAndTheSameSeedMakesTheSameOnes) {
  const auto line = std::make_shared<const RacingLine>(first_stage());
  const auto time_s = [&](Fixed mistakes_per_km, std::uint64_t seed) {
    return drive_through(first_stage(),
                         [&](const auto&, const auto& race, int car) {
                           return make_rival_driver(race, car, line,
                                                    {0.9_fx, mistakes_per_km, seed});
                         })
        .time_s;
  };
  EXPECT_GT(time_s(2_fx, 1), time_s(0_fx, 1) + 3);
  EXPECT_EQ(time_s(2_fx, 1), time_s(2_fx, 1));
  EXPECT_NE(time_s(2_fx, 1), time_s(2_fx, 2));
}

TEST(Drivers, TheAutopilotTurnsRoundAfterASpinWithoutARecovery) {
  TestRig rig(first_stage());
  const content::RouteSample road = rig.stage.route.sample(300_fx);
  rig.launch(flat(road.position), heading_of(-road.direction), {});
  const auto autopilot = make_autopilot(rig.stage, rig.race, 0);
  for (int step = 0; step < 12 * content::classic_steps_per_second; ++step)
    rig.hold(autopilot->drive(rig.state));
  EXPECT_EQ(rig.car().recovery.count, 0);
  EXPECT_GT(rig.car().progress.at_m, 400_fx);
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
  const content::Stage stage = importer::ContentRegistry().load_stage("greece-10");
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
    rig.hold(keys(true), 120 * content::classic_steps_per_second);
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
  struct Character {
    double km_per_h = 0, braking_points_a_km = 0, hairpins = 0, air_s = 0;
  };
  std::map<std::string, Character> means;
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
    if (stage.route.loop || listing.id.ends_with("-long")) continue;

    const double length_km = to_double(stage.route.length_m) / 1000;
    EXPECT_NEAR(length_km, 5, 3.5) << listing.id;
    const auto hairpins =
        std::ranges::count_if(stage.route.notes, [](const content::PaceNote& note) {
          return note.grade >= content::PaceNote::Grade::open_hairpin;
        });
    Character& mean = means[stage.country.id()];
    mean.km_per_h += autopilot.mean_km_per_h / 10;
    mean.braking_points_a_km += autopilot.braking_points / length_km / 10;
    mean.hairpins += static_cast<double>(hairpins) / 10;
    mean.air_s += autopilot.air_s / 10;
  }
  EXPECT_EQ(listings.size(), 102);
  EXPECT_LE(keys_recoveries, 10);
  for (const auto& [country, mean] : means) {
    EXPECT_GT(mean.braking_points_a_km, 2) << country;
    EXPECT_LE(mean.km_per_h, means["finland"].km_per_h) << country;
    EXPECT_GE(mean.km_per_h, means["greece"].km_per_h) << country;
    EXPECT_LE(mean.air_s, means["finland"].air_s) << country;
  }
  for (const char* mountains : {"greece", "france", "italy"})
    EXPECT_GT(means[mountains].hairpins, 1.5 * means["finland"].hairpins) << mountains;
}

TEST(DriversSlow, TheAutopilotIsCleanOnReversedStagesAndOnStagesFromWords) {
  for (const char* id :
       {"finland-03#reverse", "greece-05#reverse", "france-07#reverse", "sweden-08#reverse",
        "uk-11#reverse", "australia@one", "kenya@two", "italy@three", "uk@four"}) {
    const TestDrive drive = drive_through(importer::ContentRegistry().load_stage(id));
    EXPECT_TRUE(drive.finished) << id;
    EXPECT_EQ(drive.hits + drive.recoveries, 0) << id;
  }
}

}  // namespace
}  // namespace hairpin::ai
