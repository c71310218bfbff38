#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/error.h"
#include "core/io/files.h"
#include "core/text.h"
#include "formats/charset.h"
#include "formats/elevation/native/readers.h"
#include "formats/number_text.h"

namespace hairpin::formats {
namespace {

constexpr std::string_view copernicus_credit =
    "Elevation: produced using Copernicus WorldDEM-30 © DLR e.V. 2010-2014 and © Airbus Defence "
    "and "
    "Space GmbH 2014-2018 provided under COPERNICUS by the European Union and ESA; all rights "
    "reserved";

/// Opens the first image of a TIFF file in memory, which it borrows.
class TiffFile {
 public:
  TiffFile(std::string_view bytes, const std::string& name) : bytes_(bytes), name_(name) {
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    // Without these handlers libtiff prints its complaints.
    const auto silence = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), silence, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), silence, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), max_file_bytes);
    tiff_.reset(TIFFClientOpenExt(
        "", "rm", this, read, [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; }, seek,
        [](thandle_t) { return 0; },
        [](thandle_t file) -> toff_t { return static_cast<TiffFile*>(file)->bytes_.size(); },
        nullptr, nullptr, options.get()));
    if (!tiff_) fail("the file is cut short or damaged");
  }
  TiffFile(const TiffFile&) = delete;

  [[nodiscard]] TIFF* get() const { return tiff_.get(); }
  [[noreturn]] void fail(std::string_view cause) const { throw Error("{}: {}", name_, cause); }

  /// `T` must be the type that libtiff documents for the tag.
  template <class T>
  [[nodiscard]] T number(std::uint32_t tag) const {
    T value = 0;
    TIFFGetFieldDefaulted(get(), tag, &value);
    return value;
  }

  /// Returns an empty span if the tag is absent or has another type.
  template <class T>
  [[nodiscard]] std::span<const T> array(std::uint32_t tag, TIFFDataType type) const {
    const TIFFField* field = TIFFFindField(get(), tag, TIFF_ANY);
    if (field == nullptr || TIFFFieldDataType(field) != type) return {};
    // How a value is returned depends on whether this version of libtiff knows the tag.
    T* values = nullptr;
    std::uint32_t count = 0;
    if (TIFFFieldPassCount(field) == 0) {
      if (type == TIFF_ASCII && TIFFGetField(get(), tag, &values) != 0 && values != nullptr)
        count = std::strlen(reinterpret_cast<const char*>(values));
    } else if (TIFFFieldReadCount(field) == TIFF_VARIABLE2) {
      TIFFGetField(get(), tag, &count, &values);
    } else {
      std::uint16_t short_count = 0;
      TIFFGetField(get(), tag, &short_count, &values);
      count = short_count;
    }
    return {values, values == nullptr ? 0 : count};
  }

  [[nodiscard]] std::string_view text(std::uint32_t tag) const {
    const std::span<const char> letters = array<char>(tag, TIFF_ASCII);
    const std::string_view whole(letters.data(), letters.size());
    return trimmed(whole.substr(0, whole.find('\0')));
  }

 private:
  static tmsize_t read(thandle_t handle, void* buffer, tmsize_t size) {
    auto& file = *static_cast<TiffFile*>(handle);
    if (file.at_ > file.bytes_.size()) return 0;
    const std::size_t count = file.bytes_.copy(static_cast<char*>(buffer), size, file.at_);
    file.at_ += count;
    return static_cast<tmsize_t>(count);
  }

  static toff_t seek(thandle_t handle, toff_t offset, int origin) {
    auto& file = *static_cast<TiffFile*>(handle);
    if (origin == SEEK_CUR) offset += file.at_;
    if (origin == SEEK_END) offset += file.bytes_.size();
    return file.at_ = offset;
  }

  std::string_view bytes_;
  toff_t at_ = 0;
  std::string name_;
  std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

/// What the GeoTIFF keys say of a raster in degrees.
struct GeoKeys {
  bool pixel_is_point = false;
  double metres_per_unit = 1;
};

GeoKeys read_geo_keys(const TiffFile& file) {
  constexpr int directory_tag = 34735;
  constexpr int model_key = 1024, raster_key = 1025, projection_key = 3072, height_unit_key = 4099;
  constexpr int geographic = 2, point = 2, foot = 9002, survey_foot = 9003, user_defined = 32767;
  const auto directory = file.array<std::uint16_t>(directory_tag, TIFF_SHORT);
  std::map<int, int> keys;
  // After a header, each entry is a key, where its value is kept, a count and the value.
  for (std::size_t at = 4; at + 4 <= directory.size(); at += 4) {
    if (directory[at + 1] == 0) keys[directory[at]] = directory[at + 3];
  }
  const int projection = keys[projection_key];
  if (keys[model_key] != geographic && (keys[model_key] != 0 || projection != 0))
    file.fail(fmt::format(
        "it is projected{}, and only latitude and longitude are read; convert it "
        "with `gdalwarp -t_srs EPSG:4326`",
        projection != 0 && projection != user_defined ? fmt::format(" (EPSG:{})", projection)
                                                      : ""));
  const bool is_in_feet = keys[height_unit_key] == foot || keys[height_unit_key] == survey_foot;
  return {keys[raster_key] == point, is_in_feet ? 0.3048 : 1};
}

/// Returns the centres of the corner samples. If the rows run northwards, south and north are
/// swapped.
GeoBox read_tiff_corners(const TiffFile& file, const GeoKeys& keys, int columns, int rows) {
  constexpr int scale_tag = 33550, tie_point_tag = 33922, matrix_tag = 34264;
  const auto scale = file.array<double>(scale_tag, TIFF_DOUBLE);
  const auto tie = file.array<double>(tie_point_tag, TIFF_DOUBLE);
  const auto matrix = file.array<double>(matrix_tag, TIFF_DOUBLE);
  GeoPoint origin, step;
  if (scale.size() >= 2 && tie.size() >= 6) {
    step = {-scale[1], scale[0]};
    origin = {tie[4] + tie[1] * scale[1], tie[3] - tie[0] * scale[0]};
  } else if (matrix.size() == 16) {
    if (matrix[1] != 0 || matrix[4] != 0) file.fail("it is rotated, and its rows must run east");
    step = {matrix[5], matrix[0]};
    origin = {matrix[7], matrix[3]};
  } else {
    file.fail("this TIFF does not say where on Earth it is; export it as a GeoTIFF");
  }
  const double centre = keys.pixel_is_point ? 0 : 0.5;
  const double north = origin.latitude_deg + centre * step.latitude_deg;
  double west = origin.longitude_deg + centre * step.longitude_deg;
  // Some grids count longitude from 0 to 360.
  if (west >= 180) west -= 360;
  const GeoBox corners{north + (rows - 1) * step.latitude_deg, west, north,
                       west + (columns - 1) * step.longitude_deg};
  constexpr double finest_deg = 1e-8;
  const bool is_on_globe = std::abs(corners.south_deg) < 90.1 && std::abs(north) < 90.1 &&
                           west > -181 && corners.east_deg < 361 &&
                           step.longitude_deg > finest_deg &&
                           std::abs(step.latitude_deg) > finest_deg;
  if (!is_on_globe) file.fail("its corners are not latitudes and longitudes");
  return corners;
}

struct SampleType {
  int format = 0, bits = 0;
  double (*read)(const char* bytes) = nullptr;
};

template <class T>
constexpr SampleType sample_type(int format) {
  return {format, 8 * sizeof(T), [](const char* bytes) {
            T value{};
            std::memcpy(&value, bytes, sizeof(T));
            return static_cast<double>(value);
          }};
}

SampleType read_sample_type(const TiffFile& file) {
  constexpr std::array types{
      sample_type<std::int16_t>(SAMPLEFORMAT_INT), sample_type<std::uint16_t>(SAMPLEFORMAT_UINT),
      sample_type<std::int32_t>(SAMPLEFORMAT_INT), sample_type<std::uint32_t>(SAMPLEFORMAT_UINT),
      sample_type<float>(SAMPLEFORMAT_IEEEFP),     sample_type<double>(SAMPLEFORMAT_IEEEFP)};
  const int format = file.number<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
  const int bits = file.number<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
  const int bands = file.number<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
  for (const SampleType& type : types) {
    if (bands == 1 && type.format == format && type.bits == bits) return type;
  }
  file.fail(
      fmt::format("it is a picture ({} x {} bits a pixel); heights take one band of 16, 32 or "
                  "64 bits",
                  bands, bits));
}

/// TIFF stores an image in blocks: tiles, or strips that are as wide as the image.
struct TiffBlocks {
  bool are_tiles = false;
  std::size_t width = 0, height = 0;
};

TiffBlocks read_block_layout(const TiffFile& file, std::size_t columns, std::size_t rows) {
  const int compression = file.number<std::uint16_t>(TIFFTAG_COMPRESSION);
  if (TIFFIsCODECConfigured(compression) == 0)
    file.fail(fmt::format("its compression (number {}) is not read; save it with Deflate or LZW",
                          compression));
  if (TIFFIsTiled(file.get()) == 0)
    return {false, columns,
            std::clamp<std::size_t>(file.number<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), 1, rows)};
  const TiffBlocks tiles{true, file.number<std::uint32_t>(TIFFTAG_TILEWIDTH),
                         file.number<std::uint32_t>(TIFFTAG_TILELENGTH)};
  // The padding of tiles at the edges is decoded too, so it must not outweigh the image.
  constexpr std::size_t max_side = 4096;
  if (std::min(tiles.width, tiles.height) == 0 || std::max(tiles.width, tiles.height) > max_side ||
      TIFFNumberOfTiles(file.get()) * tiles.width * tiles.height > 4 * max_elevation_samples)
    file.fail("its tiles are too large");
  return tiles;
}

void read_tiff_heights(const TiffFile& file, const SampleType& type, double metres_per_unit,
                       ElevationRaster& raster) {
  constexpr int no_data_tag = 42113;
  const double no_data = parse_number(file.text(no_data_tag)).value_or(void_height);
  const std::size_t columns = raster.columns, rows = raster.rows, sample_bytes = type.bits / 8;
  const TiffBlocks blocks = read_block_layout(file, columns, rows);
  const auto decode = blocks.are_tiles ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
  const std::size_t row_bytes = blocks.width * sample_bytes;
  std::vector<char> block(row_bytes * blocks.height);
  raster.heights_m.assign(columns * rows, void_height);

  const auto read_block = [&](std::uint32_t index, std::size_t left, std::size_t top) {
    // GDAL leaves out a block that has no data.
    int is_damaged = 0;
    if (TIFFGetStrileByteCountWithErr(file.get(), index, &is_damaged) == 0 && is_damaged == 0)
      return;
    const std::size_t width = std::min(blocks.width, columns - left);
    const std::size_t height = std::min(blocks.height, rows - top);
    if (decode(file.get(), index, block.data(), std::ssize(block)) <
        static_cast<tmsize_t>(height * row_bytes))
      file.fail("the file is cut short or damaged");
    for (std::size_t y = 0; y < height; ++y) {
      for (std::size_t x = 0; x < width; ++x) {
        const double value = type.read(&block[y * row_bytes + x * sample_bytes]);
        // The no-data value is text, which may have fewer digits than a float.
        const bool is_void = std::abs(value - no_data) <= 1e-6 * std::abs(no_data);
        if (!is_void)
          raster.heights_m[(top + y) * columns + left + x] =
              height_or_void(value * metres_per_unit);
      }
    }
  };
  std::uint32_t index = 0;
  for (std::size_t top = 0; top < rows; top += blocks.height) {
    for (std::size_t left = 0; left < columns; left += blocks.width) read_block(index++, left, top);
  }
}

void flip_raster_rows(ElevationRaster& raster) {
  std::swap(raster.bounds.south_deg, raster.bounds.north_deg);
  const auto row = [&](int index) { return raster.heights_m.begin() + index * raster.columns; };
  for (int index = 0; index < raster.rows / 2; ++index)
    std::swap_ranges(row(index), row(index + 1), row(raster.rows - 1 - index));
}

std::string geotiff_credit(const TiffFile& file, std::string_view path) {
  constexpr std::size_t max_length = 200;
  std::string_view source = file.text(TIFFTAG_COPYRIGHT);
  if (source.empty()) {
    source = leaf_name(path);
    const std::string lower = lower_case(source);
    if (lower.find("copernicus") != std::string::npos) return std::string(copernicus_credit);
    if (lower.find("srtm") != std::string::npos) return std::string(srtm_credit);
  }
  std::string line = to_utf8(first_code_points(source, max_length), "UTF-8");
  std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
  return "Elevation: " + line;
}

}  // namespace

ElevationRaster read_geotiff(std::string_view bytes, std::string_view path,
                             const std::string& file_name) {
  const TiffFile file(bytes, file_name);
  const SampleType type = read_sample_type(file);
  const GeoKeys keys = read_geo_keys(file);
  const std::uint64_t columns = file.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
  const std::uint64_t rows = file.number<std::uint32_t>(TIFFTAG_IMAGELENGTH);
  if (std::min(columns, rows) < 2) file.fail("it has fewer than two rows or columns");
  if (columns * rows > max_elevation_samples)
    file.fail(
        fmt::format("it has {} by {} heights, more than 8192 by 8192; crop it", columns, rows));

  ElevationRaster raster{.credit = geotiff_credit(file, path),
                         .columns = static_cast<int>(columns),
                         .rows = static_cast<int>(rows)};
  raster.bounds = read_tiff_corners(file, keys, raster.columns, raster.rows);
  read_tiff_heights(file, type, keys.metres_per_unit, raster);
  if (raster.bounds.south_deg > raster.bounds.north_deg) flip_raster_rows(raster);
  return raster;
}

}  // namespace hairpin::formats
