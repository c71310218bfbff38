#include "import/places/real_place.h"

#include <cmath>
#include <functional>
#include <numbers>

#include "content/stage/geography_codec.h"
#include "core/io/files.h"
#include "import/places/climate.h"
#include "import/places/local_plane.h"
#include "import/user_files/user_file.h"
#include "procgen/landscape.h"
#include "procgen/roadside/prop_volumes.h"
#include "support/scratch.h"
#include "support/test_drive.h"
#include "support/testing.h"

namespace hairpin::importer {
namespace {

using content::Stretch;
using testing::HasSubstr;
using Tags = decltype(formats::OsmTags::values);

/// A made-up place, which is described in metres east and south of its middle. Its route runs 1 km
/// east through that middle, so the stage has the same coordinates.
struct MadeUpPlace {
  LocalPlane plane{{46, 9}};
  GeoRoute route{.points = on_globe({{-500, 0}, {500, 0}})};
  PlaceData data;

  [[nodiscard]] std::vector<formats::GeoPoint> on_globe(const Polyline& line) const {
    std::vector<formats::GeoPoint> points;
    for (const glm::dvec2 point : line) points.push_back(plane.unproject(point));
    return points;
  }

  void add_elevation(double half_m, const std::function<double(glm::dvec2)>& height_m) {
    constexpr int nodes = 201;
    formats::ElevationRaster raster{
        .file_name = "hills.tif",
        .credit = "Made-up heights",
        .bounds = formats::GeoBox::around(on_globe({{-half_m, -half_m}, {half_m, half_m}})),
        .columns = nodes,
        .rows = nodes};
    for (int row = 0; row < nodes; ++row) {
      for (int column = 0; column < nodes; ++column)
        raster.heights_m.push_back(
            static_cast<float>(height_m((glm::dvec2(column, row) / 100.0 - 1.0) * half_m)));
    }
    data.elevation.add(std::move(raster));
  }

  formats::OsmMap& map() {
    if (!data.map)
      data.map = {"town.osm", formats::GeoBox::around(on_globe({{-2000, -2000}, {2000, 2000}}))};
    return *data.map;
  }

  /// Ways meet wherever they have a point in common.
  void add_way(Tags tags, const Polyline& line) {
    formats::OsmWay way{.tags = {std::move(tags)}, .points = on_globe(line)};
    for (const glm::dvec2 point : line) way.nodes.push_back(std::llround(point.x * 1e5 + point.y));
    map().ways.push_back(way);
  }

  void add_area(Tags tags, glm::dvec2 low, glm::dvec2 high) {
    map().areas.push_back(
        {{std::move(tags)}, {on_globe({low, {high.x, low.y}, high, {low.x, high.y}, low})}});
  }

  [[nodiscard]] std::string file(const PlaceOverrides& overrides = {}) const {
    return import_place(route, data, overrides).stage_file;
  }
  [[nodiscard]] content::RoadPlan plan(const PlaceOverrides& overrides = {}) const {
    return plan_stage_from({file(overrides), "place.toml"});
  }
};

Vec2 place_at(int east_m, int south_m) { return {Fixed(east_m), Fixed(south_m)}; }

double height_at(const procgen::Terrain& terrain, int east_m, int south_m) {
  return to_double(terrain.at(place_at(east_m, south_m)).height_m);
}

MadeUpPlace mapped_valley() {
  MadeUpPlace place;
  place.add_elevation(3000, [](glm::dvec2 point) { return 400 + 0.02 * point.x; });
  place.add_way({{"highway", "primary"}}, {{-600, 0}, {-300, 0}, {-100, 0}});
  place.add_way({{"highway", "primary"}, {"bridge", "yes"}}, {{-100, 0}, {-70, 0}});
  place.add_way({{"highway", "tertiary"}, {"width", "4,5 m"}}, {{-70, 0}, {100, 0}});
  place.add_way({{"highway", "tertiary"}, {"tunnel", "yes"}}, {{100, 0}, {180, 0}});
  place.add_way({{"highway", "track"}}, {{180, 0}, {600, 0}});
  place.add_way({{"highway", "residential"}}, {{-300, 0}, {-300, -200}});
  place.add_way({{"highway", "footway"}}, {{180, 0}, {180, 200}});
  place.add_way({{"barrier", "wall"}}, {{300, -20}, {340, -20}, {340, 20}});
  place.add_area({{"natural", "wood"}, {"leaf_type", "needleleaved"}}, {200, 20}, {500, 300});
  place.add_area({{"landuse", "farmland"}}, {200, -300}, {500, -20});
  place.add_area({{"natural", "water"}}, {-450, 80}, {-150, 300});
  place.add_area({{"building", "house"}, {"building:levels", "2"}}, {-406, -34}, {-394, -26});
  return place;
}

TEST(RealPlace, TheLandHasItsRealHeightsOutToTheHorizonAndMeetsTheRoad) {
  MadeUpPlace place;
  const auto summit_m = [](glm::dvec2 point) {
    return 1500 * std::exp(-std::pow(glm::distance(point, glm::dvec2(9000, -7000)) / 2500, 2));
  };
  place.add_elevation(16'000, [&](glm::dvec2 point) { return 900 + summit_m(point); });
  // The finer raster has a ripple along the road, as real data does.
  place.add_elevation(2000, [](glm::dvec2 point) {
    return 900 + 0.06 * point.x + 0.3 * point.y + 6 * std::sin(point.x * std::numbers::pi / 60);
  });
  const procgen::Terrain terrain(place.plan());
  EXPECT_NEAR(height_at(terrain, 9000, -7000), 2400, 12);
  EXPECT_NEAR(height_at(terrain, -12'000, 12'000), 900, 5);
  EXPECT_NEAR(height_at(terrain, 0, 500), 1050, 5);
  EXPECT_NEAR(to_double(terrain.plan().route.ascent_m()), 60, 6) << "the ripple is smoothed out";
  for (int east_m = -400; east_m <= 400; east_m += 50) {
    EXPECT_NEAR(height_at(terrain, east_m, 0), 900 + 0.06 * east_m, 2);
    EXPECT_NEAR(height_at(terrain, east_m, -40) - height_at(terrain, east_m, 0), -12, 7);
  }
  const content::RoadSection section = terrain.plan().section_at(500_fx);
  EXPECT_EQ(section.right, content::Verge::bank) << "the hill rises to the south";
}

TEST(RealPlace, TheRoadIsTheMapsWithItsBridgeTunnelAndSideRoad) {
  const content::RoadPlan plan = mapped_valley().plan();
  EXPECT_EQ(plan.route.width_at(100_fx), 7.5_fx);
  EXPECT_EQ(plan.route.width_at(520_fx), 5.5_fx);
  EXPECT_EQ(plan.route.sample(520_fx).surface, content::Surface::tarmac);
  EXPECT_EQ(plan.route.sample(900_fx).surface, content::Surface::gravel);
  EXPECT_EQ(plan.section_at(900_fx).road, content::RoadClass::track);
  for (const auto& [kind, from_m, to_m] :
       {std::tuple(Stretch::Kind::bridge, 400, 430), {Stretch::Kind::tunnel, 600, 680}}) {
    const auto found = std::ranges::find(plan.stretches, kind, &Stretch::kind);
    ASSERT_NE(found, plan.stretches.end());
    EXPECT_NEAR(to_double(found->from_m), from_m, 6);
    EXPECT_NEAR(to_double(found->to_m), to_m, 6);
  }
  ASSERT_EQ(plan.junctions.size(), 1);
  EXPECT_NEAR(to_double(plan.junctions[0].at_m), 200, 4);
  EXPECT_NEAR(to_double(plan.junctions[0].arms.at(0).heading.degrees()), 0, 5) << "due north";

  const content::RoadPlan chosen =
      mapped_valley().plan({content::Country::from_id("sweden"), 9_fx});
  EXPECT_EQ(chosen.country.id(), "sweden");
  EXPECT_EQ(chosen.route.width_at(900_fx), 9_fx);
  EXPECT_EQ(chosen.route.sample(900_fx).surface, content::Surface::snow);
}

TEST(RealPlace, WoodsLakesBuildingsAndWallsStandWhereTheMapHasThem) {
  const procgen::Landscape land(mapped_valley().plan());
  EXPECT_EQ(land.terrain.at(place_at(350, 150)).woodland, 1_fx);
  EXPECT_EQ(land.terrain.at(place_at(350, -150)).woodland, 0_fx);
  for (const int east_m : {-420, -180}) {
    const procgen::TerrainSample lake = land.terrain.at(place_at(east_m, 200));
    EXPECT_GT(lake.water_depth_m(), 1_fx);
    EXPECT_EQ(lake.shore.level_m, 394_fx) << "it is level, at the height of its middle";
  }
  EXPECT_EQ(land.terrain.at(place_at(-300, 50)).water_depth_m(), 0_fx);

  const auto house = std::ranges::find(land.roadside.props, procgen::RoadsideProp::Kind::house,
                                       &procgen::RoadsideProp::kind);
  ASSERT_NE(house, land.roadside.props.end());
  const procgen::Footprint footprint = procgen::Footprint::of(*house);
  EXPECT_LT(distance(footprint.middle, place_at(-400, -30)), 0.3_fx);
  EXPECT_NEAR(to_double(footprint.half_width_m), 6, 0.2);
  EXPECT_NEAR(to_double(footprint.half_length_m), 4, 0.2);
  EXPECT_GT(abs(footprint.direction.z), 0.99_fx);

  const auto has_wall_at = [&](Vec2 point) {
    return std::ranges::any_of(land.roadside.walls, [&](const content::Wall& wall) {
      return distance(wall.a, point) < 2.5_fx;
    });
  };
  EXPECT_TRUE(has_wall_at(place_at(320, -20)));
  EXPECT_FALSE(has_wall_at(place_at(340, 0))) << "it has a gap for the road";
}

TEST(RealPlace, AVillageThatIsOnlyNamedGetsAStreetAndHouses) {
  MadeUpPlace place;
  place.map().settlements.push_back({place.plane.origin(), formats::OsmSettlement::Size::village});
  const content::RoadPlan plan = place.plan();
  EXPECT_EQ(plan.section_at(500_fx).road, content::RoadClass::street);
  EXPECT_NE(plan.section_at(100_fx).road, content::RoadClass::street);
  EXPECT_GT(plan.geography->buildings.size(), 30);
}

TEST(RealPlace, ASparseRouteAndPlacesToGoThroughBothFollowTheMapsRoads) {
  MadeUpPlace place;
  place.add_way({{"highway", "secondary"}},
                {{-500, 0}, {-200, 0}, {-200, 300}, {200, 300}, {200, 0}, {500, 0}});
  place.add_way({{"highway", "footway"}}, {{-200, 0}, {200, 0}});
  place.add_way({{"highway", "service"}}, {{900, 900}, {1000, 900}});
  const content::Route snapped = place.plan().route;
  EXPECT_NEAR(to_double(snapped.position_at(snapped.length_m / 2).z), 300, 1);
  EXPECT_NEAR(route_via(place.map(), place.on_globe({{-400, 20}, {400, -20}})).length_m(), 1400, 1);
  EXPECT_THAT(
      error_from([&] { return route_via(place.map(), place.on_globe({{0, 0}, {950, 900}})); }),
      HasSubstr("none of its roads leads from place 1 to place 2"));
  const std::vector<formats::GeoPoint> swapped{{9, 46}, {9.004, 46}};
  EXPECT_THAT(error_from([&] { return route_via(place.map(), swapped); }),
              HasSubstr("give the latitude first"));

  place.route.points = place.on_globe({{-500, -700}, {500, -700}});
  EXPECT_NEAR(to_double(place.plan().route.length_m), 1000, 8) << "no road is near this one";
}

TEST(RealPlace, LandBelowSeaLevelIsSeaUnlessTheRoadIsThereToo) {
  MadeUpPlace coast;
  coast.add_elevation(16'000, [](glm::dvec2 point) { return 20 - 0.1 * point.y; });
  const procgen::Terrain terrain(coast.plan());
  for (const int south_m : {400, 9000}) {
    EXPECT_GT(terrain.at(place_at(0, south_m)).water_depth_m(), 1_fx);
    EXPECT_EQ(terrain.at(place_at(0, south_m)).shore.level_m, 0_fx);
  }
  MadeUpPlace polder;
  polder.add_elevation(16'000, [](glm::dvec2 /*point*/) { return -3; });
  EXPECT_FALSE(polder.plan().geography->has_sea);
}

TEST(RealPlace, ARoadBelowADamDoesNotDrainTheReservoir) {
  MadeUpPlace place;
  place.add_elevation(3000, [](glm::dvec2 point) { return point.y > 25 ? 860 : 800; });
  place.add_area({{"landuse", "reservoir"}}, {-300, 28}, {300, 600});
  EXPECT_EQ(procgen::Terrain(place.plan()).at(place_at(0, 300)).shore.level_m, 860_fx);
}

TEST(RealPlace, RecordedHeightsCarryOnWhereTheElevationEnds) {
  MadeUpPlace place;
  place.route = {.points = place.on_globe({{0, 0}, {1000, 0}, {2000, 0}}),
                 .heights_m = {130, 180, 230}};
  place.add_elevation(1000, [](glm::dvec2 point) { return 100 + 0.05 * point.x; });
  const content::Route route = place.plan().route;
  EXPECT_NEAR(to_double(route.position_at(route.length_m).y), 200, 3);
}

TEST(RealPlace, ARideOutAndBackCrossesItsBridgeBothWays) {
  MadeUpPlace place = mapped_valley();
  place.route.points = place.on_globe({{-500, 0}, {50, 0}, {-500, 0}});
  EXPECT_EQ(std::ranges::count(place.plan().stretches, Stretch::Kind::bridge, &Stretch::kind), 2);
}

TEST(RealPlace, ARoadThatIsDrivenBothWaysUpAHillHasNoSteps) {
  MadeUpPlace place;
  place.add_elevation(3000, [](glm::dvec2 point) { return 1000 + 0.1 * point.x; });
  place.route.points = place.on_globe({{-501, 0}, {501, 0}, {-501, 0}});
  const procgen::Terrain terrain(place.plan());
  for (int east_m = -300; east_m < 300; ++east_m)
    ASSERT_NEAR(height_at(terrain, east_m + 1, 1) - height_at(terrain, east_m, 1), 0.1, 0.04)
        << east_m;
}

TEST(RealPlace, SnowOnTheRoadBringsWinterToTheLand) {
  EXPECT_TRUE(mapped_valley().plan({.surface = content::Surface::snow}).country.is_snowbound());
}

TEST(RealPlace, TreesEndAtTheTreeLineAndSnowLiesAboveIt) {
  // These are the tree lines of the Alps and of Lapland.
  EXPECT_NEAR(Climate(46.5, 1500, 600, 3500).tree_line_m, 2100, 150);
  EXPECT_NEAR(Climate(68, 300, 200, 1500).tree_line_m, 600, 150);
  EXPECT_LT(Climate(44.2, 1200, 200, 1910).tree_line_m, 1750) << "the top of Ventoux is bare";
  EXPECT_EQ(Climate(62, 150, 80, 250).country.id(), "finland");
  EXPECT_EQ(Climate(-32, 150, 0, 500).country.id(), "australia");

  MadeUpPlace place;
  place.add_elevation(16'000,
                      [](glm::dvec2 point) { return std::max(1200 + 0.2 * point.y, 500.0); });
  const procgen::Terrain terrain(place.plan());
  Fixed low_woods, high_woods;
  for (int east_m = -5000; east_m < 5000; east_m += 100) {
    low_woods += terrain.at(place_at(east_m, 2000)).woodland;
    high_woods += terrain.at(place_at(east_m, 6000)).woodland;
    EXPECT_EQ(terrain.at(place_at(east_m, 11'000)).habitat.snow, 1_fx);
  }
  EXPECT_GT(low_woods, 40_fx);
  EXPECT_EQ(high_woods, 0_fx);
}

TEST(RealPlace, DataForAnotherAreaAndDamagedLandAreNamed) {
  MadeUpPlace place = mapped_valley();
  std::string file = place.file();
  char& digit = file[file.size() - 40];
  digit = digit == '0' ? '1' : '0';
  EXPECT_THAT(error_from([&] { return plan_stage_from({file, "place.toml"}); }),
              HasSubstr("is damaged"));

  place.route.points = {{48, 9}, {48.01, 9}};
  EXPECT_THAT(error_from([&] { return place.file(); }),
              HasSubstr("hills.tif: it is the elevation of another area"));
  place.data.elevation = {};
  EXPECT_THAT(error_from([&] { return place.file(); }),
              HasSubstr("town.osm: it is a map of another area"));
}

TEST(RealPlace, PackedLandReadsBackAndRefusesEveryShortCopy) {
  const auto packed = [](const content::Geography& geography) {
    BitWriter writer;
    write_geography(writer, geography);
    return writer.bytes();
  };
  const auto unpacked = [](std::string_view bytes) {
    BitReader reader{ByteReader(bytes, "land")};
    return content::read_geography(reader);
  };
  const std::string bytes = packed(*mapped_valley().plan().geography);
  EXPECT_EQ(packed(unpacked(bytes)), bytes);
  EXPECT_THAT(unpacked(bytes).credits,
              testing::ElementsAre(HasSubstr("OpenStreetMap contributors"), "Made-up heights"));
  for (std::size_t size = 0; size < bytes.size(); size += bytes.size() / 20)
    EXPECT_THROW(std::ignore = unpacked(bytes.substr(0, size)), Error);
}

void expect_clean_drives(const content::Stage& stage) {
  for (const sim::RaceSetup& race : {race_on(stage), in_simulation(race_on(stage))}) {
    const TestDrive drive = drive_through(stage, ai::make_autopilot, race);
    EXPECT_TRUE(drive.finished);
    EXPECT_EQ(drive.recoveries + drive.hits, 0);
  }
}

TEST(RealPlaceSlow, TheGoldenFileKeepsItsHashAndIsDrivenCleanly) {
  const std::string path = "tests/golden/stage-2-land.toml";
  const content::Stage stage = load_stage_from({read_file(path), path}, {});
  EXPECT_EQ(stage.drive_hash(), 4862626399910217559U);
  expect_clean_drives(stage);
}

TEST(RealPlaceSlow, ALongBridgeThatClimbsAlongAHillsideIsClearOfTheGround) {
  MadeUpPlace place;
  place.add_elevation(3000, [](glm::dvec2 point) { return 1000 + 0.1 * point.x + 0.6 * point.y; });
  place.add_way({{"highway", "primary"}}, {{-500, 0}, {-150, 0}});
  place.add_way({{"highway", "primary"}, {"bridge", "viaduct"}}, {{-150, 0}, {150, 0}});
  place.add_way({{"highway", "primary"}}, {{150, 0}, {500, 0}});
  const procgen::Terrain terrain(place.plan());
  for (int east_m = -148; east_m <= 148; east_m += 2)
    EXPECT_LT(height_at(terrain, east_m, 3), 1000 + 0.1 * east_m) << east_m;
  expect_clean_drives(load_stage_from({place.file(), "viaduct.toml"}, {}));
}

TEST(RealPlaceSlow, TheLongestRoadsFitInTheMapAndInTwoMegabytes) {
  for (const glm::dvec2 end : {glm::dvec2(14'990, 0), {10'590, 10'590}}) {
    MadeUpPlace place;
    place.route.points = place.on_globe({-end, end});
    place.add_elevation(31'000, [](glm::dvec2 point) {
      return 1500 + 300 * std::sin(point.x / 400) * std::sin(point.y / 300);
    });
    const std::string file = place.file();
    EXPECT_LT(file.size(), 2'000'000);
    const procgen::Terrain terrain(plan_stage_from({file, "long.toml"}));
    EXPECT_NEAR(
        height_at(terrain, static_cast<int>(end.x) + 15'000, -static_cast<int>(end.y) - 15'000),
        1500, 320);
  }
}

TEST(RealPlaceSlow, AndorrasRoadClimbsFromAVillageThroughWoodsToBareMountain) {
  const auto tile = find_sample("real-places/andorra/N42E001.hgt.zip");
  const auto extract = find_sample("real-places/andorra/andorra.osm.gz");
  if (!tile || !extract) GTEST_SKIP() << "the samples are absent";
  const std::vector<formats::GeoPoint> via{{42.5499376, 1.4878854}, {42.546393, 1.419351}};
  PlaceData data{.map =
                     formats::read_osm(read_file(*extract), "andorra.osm.gz", area_for_via(via))};
  data.elevation.add(formats::read_elevation(read_file(*tile), "N42E001.hgt.zip").at(0));
  const GeoRoute route = route_via(*data.map, via);
  EXPECT_NEAR(route.length_m(), 13'907, 20);
  const content::Stage stage =
      load_stage_from({import_place(route, data, {}).stage_file, "cg4.toml"}, {});
  EXPECT_NEAR(to_double(stage.route.position_at(0_fx).y), 1441, 10);
  EXPECT_NEAR(to_double(stage.route.position_at(stage.route.length_m).y), 2306, 10);
  EXPECT_GT(stage.buildings, 50);

  const procgen::Terrain terrain(*stage.plan);
  const auto woods_between = [&](Fixed from_m, Fixed to_m) {
    Fixed sum;
    for (int index = 0; index < 50; ++index)
      sum += terrain.at(flat(stage.route.position_at(lerp(from_m, to_m, Fixed::ratio(index, 50)))))
                 .woodland;
    return to_double(sum) / 50;
  };
  EXPECT_GT(woods_between(4000_fx, 8000_fx), 0.5);
  EXPECT_LT(woods_between(12'000_fx, 13'500_fx), 0.2);
  expect_clean_drives(stage);
}

}  // namespace
}  // namespace hairpin::importer
