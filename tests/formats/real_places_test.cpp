#include <algorithm>
#include <cmath>

#include "core/io/files.h"
#include "formats/elevation/elevation_raster.h"
#include "formats/osm/osm_map.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::formats {
namespace {

TEST(RealPlaceSamples, AndorrasRoadsClimbItsMountains) {
  const auto tile = find_sample("real-places/andorra/N42E001.hgt.zip");
  const auto extract = find_sample("real-places/andorra/andorra.osm.gz");
  if (!tile || !extract) GTEST_SKIP() << "the samples are absent";
  const ElevationRaster raster = read_elevation(read_file(*tile), *tile).at(0);
  EXPECT_EQ(raster.heights_m.front(), 838);
  EXPECT_EQ(raster.height_at({42.5, 1.5}), 1095);
  EXPECT_TRUE(std::ranges::none_of(raster.heights_m, [](float m) { return std::isnan(m); }));

  const OsmMap map = read_osm(read_file(*extract), *extract, {42, 1, 43, 2});
  EXPECT_TRUE(map.bounds.contains({42.54, 1.52}));
  EXPECT_GT(map.areas.size(), 500U);
  const auto expect_road = [&](std::int64_t id, std::size_t nodes, double from_m, double to_m) {
    const auto road = std::ranges::find(map.ways, id, &OsmWay::id);
    ASSERT_NE(road, map.ways.end());
    EXPECT_EQ(road->nodes.size(), nodes);
    EXPECT_NEAR(raster.height_at(road->points.front()).value(), from_m, 1);
    EXPECT_NEAR(raster.height_at(road->points.back()).value(), to_m, 1);
  };
  expect_road(6196407, 488, 1441, 2306);
  expect_road(26455183, 323, 1799, 1244);
}

TEST(RealPlaceSamples, MonteCarlosGeoTiffHasItsKnownRange) {
  const auto path = find_sample("real-places/monte-carlo-2021/ss1-elevation.tif");
  if (!path) GTEST_SKIP() << "the samples are absent";
  ElevationRaster raster = read_elevation(read_file(*path), *path).at(0);
  EXPECT_EQ(raster.columns, 468);
  EXPECT_EQ(raster.rows, 626);
  EXPECT_NEAR(raster.height_at({44.735616, 5.894486}).value(), 1035, 1);
  std::erase_if(raster.heights_m, [](float m) { return std::isnan(m); });
  EXPECT_NEAR(std::ranges::min(raster.heights_m), 631, 1);
  EXPECT_NEAR(std::ranges::max(raster.heights_m), 2186, 1);
}

TEST(RealPlaceSamples, TheTerrariumTileIsInTheGrandCanyon) {
  const auto path = find_sample("real-places/terrarium/terrarium.png");
  if (!path) GTEST_SKIP() << "the samples are absent";
  const ElevationRaster raster = read_elevation(read_file(*path), "11/385/803.png").at(0);
  EXPECT_EQ(raster.heights_m.front(), 1796.125);
  EXPECT_NEAR(std::ranges::min(raster.heights_m), 715.17, 0.01);
  EXPECT_NEAR(std::ranges::max(raster.heights_m), 2488.95, 0.01);
  EXPECT_EQ(place_text(raster.bounds.middle()), "36.10 N, 112.24 W");
}

}  // namespace
}  // namespace hairpin::formats
