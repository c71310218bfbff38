#include <algorithm>
#include <cmath>
#include <span>

#include "formats/osm/osm_map.h"
#include "support/place_files.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::formats {
namespace {

constexpr GeoBox whole_village{0, 0, 0.1, 0.1};
using OsmRings = std::vector<std::vector<int>>;

/// Returns each ring as its nodes' ids, from the lowest and towards its lower neighbour.
OsmRings ring_ids(const OsmArea& area) {
  OsmRings rings;
  for (const std::vector<GeoPoint>& ring : area.rings) {
    EXPECT_EQ(ring.front(), ring.back());
    std::vector<int>& ids = rings.emplace_back();
    for (const GeoPoint point : std::span(ring).subspan(1))
      ids.push_back(std::lround(point.latitude_deg * 100'000 + point.longitude_deg * 1000));
    std::ranges::rotate(ids, std::ranges::min_element(ids));
    if (ids[1] > ids.back()) std::reverse(ids.begin() + 1, ids.end());
  }
  return rings;
}

OsmMap map_of(const SyntheticOsm& osm, GeoBox area = whole_village) {
  return read_osm(osm.xml(), "map", area);
}

TEST(Osm, EveryEncodingGivesTheSameMap) {
  const SyntheticOsm osm = synthetic_village();
  // Overpass can give ways before their nodes, and then again without tags.
  const std::string unordered =
      SyntheticOsm::xml_of("<note>a</note><way id='1'><nd ref='101'/></way>" + osm.xml_shapes() +
                           osm.xml_nodes() + osm.xml_nodes());
  for (const std::string& bytes : {osm.xml(), "\xef\xbb\xbf\r\n" + osm.xml(), gzipped(osm.xml()),
                                   zip_of({{"a.OSM", osm.xml()}}), osm.pbf(), unordered}) {
    const OsmMap map = read_osm(bytes, "map", whole_village);
    EXPECT_EQ(map.bounds.south_deg, 0.001);
    EXPECT_EQ(map.bounds.east_deg, 0.05);
    ASSERT_EQ(map.ways.size(), 1);
    EXPECT_EQ(map.ways[0].tags["name"], "Rue de l’Église");
    EXPECT_THAT(map.ways[0].nodes, testing::ElementsAre(101, 105, 509));
    EXPECT_EQ(map.ways[0].points.back(), (GeoPoint{0.005, 0.009}));
    ASSERT_EQ(map.areas.size(), 2);
    EXPECT_EQ(map.areas[0].tags["landuse"], "forest");
    EXPECT_EQ(ring_ids(map.areas[0]), (OsmRings{{1010, 1050, 5050, 5010}, {2020, 2030, 3030}}));
    EXPECT_EQ(ring_ids(map.areas[1]), (OsmRings{{202, 203, 303, 302}}));
  }
}

TEST(Osm, OnlyWhatOverlapsTheAreaIsKept) {
  const OsmMap map = map_of(synthetic_village(), {0.04, 0.04, 0.041, 0.041});
  EXPECT_TRUE(map.ways.empty());
  ASSERT_EQ(map.areas.size(), 1) << "the wood surrounds the area";
  EXPECT_EQ(map.areas[0].rings.size(), 1);
  EXPECT_EQ(map.bounds.west_deg, 0.001);
  EXPECT_TRUE(map_of({}).ways.empty());
}

TEST(Osm, AWayIsSplitWhereItsNodesAreMissing) {
  const OsmMap map =
      map_of({.ways{{9, {1, 2, 3, 4, 5, 6, 7}, {{"waterway", "stream"}}}}, .absent_nodes{3, 6}});
  ASSERT_EQ(map.ways.size(), 2);
  EXPECT_THAT(map.ways[0].nodes, testing::ElementsAre(1, 2));
  EXPECT_THAT(map.ways[1].nodes, testing::ElementsAre(4, 5));
  EXPECT_EQ(map.ways[1].tags["waterway"], "stream");
}

TEST(Osm, AWayMayCarryItsOwnPositions) {
  const OsmMap map =
      read_osm(SyntheticOsm::xml_of(
                   "<way id='1'><nd ref='9000000002' lat='0' lon='0'/>"
                   "<nd ref='9000000001' lat='0.01' lon='0'/><tag k='barrier' v='wall'/></way>"),
               "map", whole_village);
  EXPECT_THAT(map.ways.at(0).nodes, testing::ElementsAre(9'000'000'002, 9'000'000'001));
}

TEST(Osm, AMultipolygonThatLacksMembersIsClosedOrLeftOut) {
  const auto wood_of = [](std::vector<int> members) {
    SyntheticOsm osm = synthetic_village();
    osm.ways.push_back({9, {6060, 6070, 7070, 6060}});
    osm.relations[0].references = std::move(members);
    const OsmMap map = map_of(osm);
    return map.areas.size() == 2 ? ring_ids(map.areas[0]) : OsmRings();
  };
  EXPECT_EQ(wood_of({3, 4, 99, -6}), (OsmRings{{1010, 1050, 5050, 5010}, {2020, 2030, 3030}}));
  EXPECT_EQ(wood_of({4, 99, -6}), OsmRings()) << "one side does not say where the wood is";
  EXPECT_EQ(wood_of({3, 3, 4, 5, 99, -9}), (OsmRings{{1010, 1050, 5050, 5010}}))
      << "the hole belongs to the missing ring";
}

TEST(Osm, AnOldMultipolygonTakesItsOuterWaysTags) {
  const SyntheticOsm::Tags river{{"waterway", "riverbank"}};
  const OsmMap map = map_of(
      {.ways{{1, {101, 109, 909, 101}, river}, {2, {205, 207, 407, 205}, {{"natural", "wood"}}}},
       .relations{{1, {1, -2}, {{"type", "multipolygon"}}}}});
  EXPECT_TRUE(map.ways.empty());
  ASSERT_EQ(map.areas.size(), 2);
  EXPECT_EQ(map.areas[0].tags["natural"], "water");
  EXPECT_EQ(map.areas[0].rings.size(), 2);
  EXPECT_EQ(map.areas[1].tags["natural"], "wood");
}

TEST(Osm, ATagThatHoldsAZeroIsNotOverrun) {
  const SyntheticOsm osm{
      .ways{{1, {1, 2}, {{"highway", "track"}, {"name", std::string("a\0b", 3)}}}}};
  // Newer versions of libosmium refuse it.
  static_cast<void>(error_from([&] { return read_osm(osm.pbf(), "map", whole_village); }));
}

TEST(Osm, ARefusalNamesTheFileAndTheCause) {
  const SyntheticOsm osm = synthetic_village();
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "empty"},
           {"words", "not an OpenStreetMap file"},
           {"<gpx/>", "not OpenStreetMap data"},
           {"{\"elements\":[]}", "JSON"},
           {"BZh91AY", "bzip2"},
           {osm.xml().substr(0, 60), "line 3: the file is cut short"},
           {osm.pbf().substr(0, 100), "cut short"},
           {SyntheticOsm::xml_of("<node id='1' lat='north' lon='1'/>"), "north"},
           {SyntheticOsm::xml_of(osm.xml_shapes()), "without their nodes"},
           {zip_of({{"a.txt", "?"}}), "must hold one"}}) {
    EXPECT_THAT(error_from([&] { return read_osm(bytes, "map", whole_village); }),
                testing::AllOf(testing::StartsWith("map"), testing::HasSubstr(cause)));
  }
}

TEST(OsmSlow, AMapPastTheLimitIsRefused) {
  const std::string block = SyntheticOsm::pbf_node_block(8000);
  std::string bytes = synthetic_village().pbf();
  for (int count = 0; count < 2500; ++count) bytes += block;
  EXPECT_THAT(error_from([&] { return read_osm(bytes, "map", whole_village); }),
              testing::HasSubstr("more than 16 million nodes"));
}

}  // namespace
}  // namespace hairpin::formats
