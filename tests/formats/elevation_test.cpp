#include <stb_image_write.h>
#include <webp/encode.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "formats/elevation/elevation_raster.h"
#include "support/place_files.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::formats {
namespace {

double sloping(int column, int row) { return -20 + 3 * column + 5 * row; }

ElevationRaster only_raster(const std::string& bytes, const std::string& name) {
  const std::vector<ElevationRaster> rasters = read_elevation(bytes, name);
  EXPECT_EQ(rasters.size(), 1) << name;
  return rasters.at(0);
}

enum class TileEncoding : std::uint8_t { png, webp, lossy_webp };

/// Builds a tile of 4 by 4 pixels, which rises by 256.25 m from each column to the next.
std::string terrarium_tile(TileEncoding encoding, std::uint8_t first_red = 128) {
  std::vector<std::uint8_t> pixels;
  for (int index = 0; index < 16; ++index) {
    for (const int channel : {first_red + index % 4, 10, 64 * (index % 4)})
      pixels.push_back(channel);
  }
  std::string bytes;
  if (encoding == TileEncoding::png) {
    const auto append = [](void* all, void* data, int size) {
      static_cast<std::string*>(all)->append(static_cast<char*>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, 4, 4, 3, pixels.data(), 0);
    return bytes;
  }
  std::uint8_t* encoded = nullptr;
  const std::size_t size = encoding == TileEncoding::webp
                               ? WebPEncodeLosslessRGB(pixels.data(), 4, 4, 12, &encoded)
                               : WebPEncodeRGB(pixels.data(), 4, 4, 12, 90, &encoded);
  bytes.assign(encoded, encoded + size);
  WebPFree(encoded);
  return bytes;
}

TEST(Elevation, AnHgtTileIsLocatedByItsNameHoweverItIsPacked) {
  const std::string tile = hgt_of(11, sloping);
  for (const auto& [bytes, name] : std::vector<std::pair<std::string, std::string>>{
           {tile, "S03W072.hgt"},
           {tile, "n50e010/s03w072.HGT"},
           {tile, "C:\\N50E010\\S03W072 (1).hgt"},
           {gzipped(tile), "S03W072.hgt.GZ"},
           {zip_of({{"read me.txt", "?"}, {"preview.png", "?"}, {"a/S03W072.SRTMGL3.hgt", tile}}),
            "download.zip"}}) {
    const ElevationRaster raster = only_raster(bytes, name);
    EXPECT_EQ(raster.height_at({-2, -72}), -20) << name;
    EXPECT_NEAR(raster.height_at({-2.5, -71.25}).value(), 27.5, 1e-6) << name;
    EXPECT_EQ(raster.height_at({2.5, 71.5}), std::nullopt);
    EXPECT_THAT(raster.credit, testing::HasSubstr("SRTM"));
  }
  EXPECT_EQ(read_elevation(zip_of({{"N01E001.hgt", tile}, {"N01E002.hgt", tile}}), "a").size(), 2);
}

TEST(Elevation, AFirstHeightThatLooksLikeGzipIsAHeight) {
  EXPECT_EQ(only_raster(hgt_of(11, [](int, int) { return 8075; }), "N28E083.hgt").heights_m[0],
            8075);
}

TEST(Elevation, AVoidInASlopeIsFilledWithThatSlope) {
  const auto with_voids = [](int column, int row) {
    const bool is_void = std::hypot(column - 47, row - 52) < 30 || column + row == 0;
    return is_void ? -32'768 : sloping(column, row);
  };
  const ElevationRaster raster = only_raster(hgt_of(101, with_voids), "N01E001.hgt");
  // The slope falls 350 m across the void.
  for (int index = 0; index < 101 * 101; ++index)
    ASSERT_NEAR(raster.heights_m[index], sloping(index % 101, index / 101), 10) << index;
}

TEST(Elevation, EveryLayoutOfGeoTiffGivesTheSameHeights) {
  for (int layout = 0; layout < 16; ++layout) {
    const SyntheticGeoTiff file{.is_float = (layout & 1) != 0,
                                .is_tiled = (layout & 2) != 0,
                                .is_big_endian = (layout & 12) == 4,
                                .is_compressed = (layout & 8) != 0,
                                .height = sloping};
    const ElevationRaster raster = only_raster(file.bytes(), "a.tif");
    ASSERT_EQ(raster.heights_m.size(), 20 * 18);
    for (int index = 0; index < 20 * 18; ++index)
      ASSERT_EQ(raster.heights_m[index], sloping(index % 20, index / 20)) << layout;
  }
}

TEST(Elevation, AGeoTiffIsPlacedByItsTags) {
  const auto height = [](const SyntheticGeoTiff& file, GeoPoint point) {
    return only_raster(file.bytes(), "a.tif").height_at(point).value_or(-1);
  };
  EXPECT_NEAR(height({}, {44.985, 5.015}), 131, 1e-6) << "a pixel is an area";
  EXPECT_NEAR(height({.geo_keys{{1024, 2}, {1025, 2}}}, {44.99, 5.01}), 131, 1e-6) << "a point";
  EXPECT_NEAR(height({.geo_keys{{1024, 2}, {4099, 9002}}}, {44.995, 5.005}), 30.48, 1e-4) << "feet";
  const auto tied = [](std::vector<double> tie) {
    return SyntheticGeoTiff{.placement{{33550, {0.01, 0.01, 0}}, {33922, std::move(tie)}}};
  };
  EXPECT_NEAR(height(tied({1, 1, 0, 5, 45, 0}), {44.995, 5.005}), 131, 1e-6);
  EXPECT_NEAR(height(tied({0, 0, 0, 355, 45, 0}), {44.985, -4.985}), 131, 1e-6);
  const std::vector<double> northwards{0.01, 0, 0, 5, 0, 0.01, 0, 45, 0, 0, 0, 0, 0, 0, 0, 1};
  EXPECT_NEAR(height({.placement{{34264, northwards}}}, {45.015, 5.015}), 131, 1e-6);
}

TEST(Elevation, AGeoTiffsHolesAreFilledButItsEmptyMarginIsNot) {
  for (const auto& [text, value] :
       {std::pair("-9999", -9999.0), std::pair("0", 0.0), std::pair("-3.40282e+38", -3.4028234e38),
        std::pair("nan", std::nan(""))}) {
    const SyntheticGeoTiff file{
        .is_float = true, .no_data = text, .height = [=](int column, int row) {
          return column < 3 || (column == 9 && row == 9) ? value : 500;
        }};
    const ElevationRaster raster = only_raster(file.bytes(), "a.tif");
    EXPECT_EQ(raster.heights_m[9 * 20 + 9], 500) << text;
    EXPECT_EQ(raster.height_at({44.9, 5.01}), std::nullopt) << text;
  }
}

TEST(Elevation, ATerrariumTileIsLocatedByTheEndOfItsPath) {
  for (const TileEncoding encoding : {TileEncoding::png, TileEncoding::webp}) {
    for (const char* name : {"cache/2/13/4230/2955.png", "a\\13\\4230\\2955.webp",
                             "13-4230-2955.png", "alps_13_4230_2955@2x.PNG", "a.b/13/4230/2955"}) {
      const ElevationRaster raster = only_raster(terrarium_tile(encoding), name);
      // This point is 0.132 of the way across the tile, just past the first pixel's centre.
      EXPECT_NEAR(raster.height_at({44.735616, 5.894486}).value(), 10 + 0.028 * 256.25, 0.6)
          << name;
      EXPECT_EQ(raster.heights_m[3], 778.75);
      EXPECT_THAT(raster.credit,
                  testing::HasSubstr(encoding == TileEncoding::png ? "Tilezen" : "Mapterhorn"));
    }
  }
}

TEST(Elevation, AGeoTiffIsCreditedByItsNameWithoutItsFolders) {
  const std::string bytes = SyntheticGeoTiff().bytes();
  EXPECT_THAT(only_raster(bytes, "Copernicus_DSM_COG_10_N44_00_E005_00_DEM.tif").credit,
              testing::HasSubstr("Airbus"));
  EXPECT_EQ(only_raster(bytes, "home/ann/hill.tif").credit, "Elevation: hill.tif");
}

TEST(Elevation, ARefusalNamesTheFileAndTheCause) {
  const std::string tile = hgt_of(11, sloping), tiff = SyntheticGeoTiff().bytes();
  const std::string png = terrarium_tile(TileEncoding::png);
  const auto bytes_of = [](const SyntheticGeoTiff& file) { return file.bytes(); };
  for (const auto& [bytes, name, cause] :
       std::vector<std::tuple<std::string, std::string, std::string>>{
           {"", "N01E001.hgt", "empty"},
           {"words", "a.txt", "not an elevation file"},
           {tile.substr(2), "N01E001.hgt", "cut short"},
           {gzipped(tile).substr(0, 40), "N01E001.hgt.gz", "cut short"},
           {tile, "alps.hgt", "south-west corner"},
           {tile, "N90E001.hgt", "south-west corner"},
           {hgt_of(11, [](int, int) { return -32'768; }), "N01E001.hgt", "only voids"},
           {gzipped(gzipped(gzipped(tile))), "N01E001.hgt.gz", "more than twice"},
           {zip_of({{"a.txt", "?"}}), "a.zip", "holds no elevation file"},
           {zip_of({{"N01E001.hgt", tile}, {"N01E002.hgt", tile.substr(2)}}), "a.zip",
            "N01E002.hgt: it has 240 bytes"},
           {tiff.substr(0, 100), "a.tif", "cut short"},
           {bytes_of({.geo_keys{{1024, 1}, {3072, 32631}}}), "a.tif", "projected (EPSG:32631)"},
           {bytes_of({.placement{}}), "a.tif", "where on Earth"},
           {bytes_of({.placement{{33550, {30, 30}}, {33922, {0, 0, 0, 5e5, 4e6, 0}}}}), "a.tif",
            "not latitudes"},
           {bytes_of({.false_tags{{258, 8}}}), "a.tif", "it is a picture"},
           {bytes_of({.false_tags{{259, 999}}}), "a.tif", "compression (number 999)"},
           {bytes_of({.false_tags{{259, 8}}}), "a.tif", "damaged"},
           {bytes_of({.false_tags{{256, 9000}, {257, 9000}}}), "a.tif", "9000 by 9000"},
           {png, "tile.png", "named after its zoom"},
           {png, "2/4/1.png", "named after its zoom"},
           {png.substr(0, 50), "2/1/1.png", "damaged"},
           {terrarium_tile(TileEncoding::png, 1), "2/1/1.png", "not heights"},
           {terrarium_tile(TileEncoding::lossy_webp), "2/1/1.webp", "lossy"}}) {
    EXPECT_THAT(error_from([&] { return read_elevation(bytes, name); }),
                testing::AllOf(testing::StartsWith(name), testing::HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace hairpin::formats
