#include <webp/decode.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <optional>

#include "core/error.h"
#include "formats/elevation/native/readers.h"
#include "formats/picture.h"

namespace hairpin::formats {
namespace {

constexpr std::string_view tilezen_credit =
    "Elevation: Tilezen terrain tiles, with data from USGS, NOAA, EU-DEM (Copernicus), ArcticDEM, "
    "Kartverket, the Environment Agency, LINZ, Geoscience Australia, INEGI, Austria and Canada";
constexpr std::string_view mapterhorn_credit =
    "Elevation: © Mapterhorn, mapterhorn.com/attribution";

struct MercatorTile {
  int zoom = 0, x = 0, y = 0;
};

/// Reads the three numbers that come before the extension, or before a suffix such as "@2x".
std::optional<MercatorTile> mercator_tile_in(std::string_view path) {
  constexpr int max_zoom = 24;
  const std::string_view leaf = leaf_name(path);
  path.remove_suffix(leaf.size() - std::min({leaf.rfind('.'), leaf.rfind('@'), leaf.size()}));
  std::array<int, 3> numbers{};
  for (int index = 2; index >= 0; --index) {
    const std::string_view digits = path.substr(path.find_last_not_of("0123456789") + 1);
    if (std::from_chars(digits.data(), digits.data() + digits.size(), numbers[index]).ec !=
        std::errc())
      return std::nullopt;
    path.remove_suffix(digits.size());
    if (index == 0) break;
    if (path.empty() || std::string_view("/\\-_").find(path.back()) == std::string_view::npos)
      return std::nullopt;
    path.remove_suffix(1);
  }
  const auto [zoom, x, y] = numbers;
  if (zoom > max_zoom || std::max(x, y) >= 1 << zoom) return std::nullopt;
  return MercatorTile{zoom, x, y};
}

/// `across` and `down` are fractions of the tile, from its north-west corner.
GeoPoint point_in_tile(MercatorTile tile, double across, double down) {
  const double tiles = 1 << tile.zoom;
  const double northing = std::numbers::pi * (1 - 2 * (tile.y + down) / tiles);
  return {glm::degrees(std::atan(std::sinh(northing))), (tile.x + across) / tiles * 360 - 180};
}

gfx::Image read_lossless_webp(std::string_view bytes, const std::string& file_name) {
  constexpr int lossy = 1, max_side = 8192;
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  WebPBitstreamFeatures features{};
  if (WebPGetFeatures(data, bytes.size(), &features) != VP8_STATUS_OK)
    throw Error("{}: the picture is damaged", file_name);
  if (features.format == lossy)
    throw Error("{}: its compression is lossy, which ruins the heights", file_name);
  if (std::max(features.width, features.height) > max_side)
    throw Error("{}: a picture may have at most {} pixels a side", file_name, max_side);
  gfx::Image image = gfx::Image::filled(features.width, features.height, {});
  if (WebPDecodeRGBAInto(data, bytes.size(), &image.pixels.front().r,
                         image.pixels.size() * sizeof(Rgba), image.width * 4) == nullptr)
    throw Error("{}: the picture is damaged", file_name);
  return image;
}

}  // namespace

ElevationRaster read_terrarium(std::string_view bytes, std::string_view path,
                               const std::string& file_name) {
  const std::optional<MercatorTile> tile = mercator_tile_in(path);
  if (!tile)
    throw Error(
        "{}: a Terrarium tile must be named after its zoom, x and y, as in 13/4230/2955.png "
        "or 13-4230-2955.png",
        file_name);
  const bool is_webp = bytes.starts_with("RIFF");
  const gfx::Image image =
      is_webp ? read_lossless_webp(bytes, file_name) : read_picture(bytes, file_name);
  if (image.width != image.height || image.width < 2)
    throw Error("{}: it is {} by {} pixels, and a Terrarium tile is square", file_name, image.width,
                image.height);

  const double half_pixel = 0.5 / image.width;
  const GeoPoint first = point_in_tile(*tile, half_pixel, half_pixel);
  const GeoPoint last = point_in_tile(*tile, 1 - half_pixel, 1 - half_pixel);
  ElevationRaster raster{
      .credit = std::string(is_webp ? mapterhorn_credit : tilezen_credit),
      .projection = ElevationRaster::Projection::web_mercator,
      .bounds{last.latitude_deg, first.longitude_deg, first.latitude_deg, last.longitude_deg},
      .columns = image.width,
      .rows = image.height};
  raster.heights_m.reserve(image.pixels.size());
  std::size_t impossible = 0;
  for (const Rgba pixel : image.pixels) {
    const float height_m = height_or_void(256 * pixel.r + pixel.g + pixel.b / 256.0 - 32'768);
    if (std::isnan(height_m) && pixel.r > 0 && pixel.a > 0) ++impossible;
    raster.heights_m.push_back(pixel.a > 0 ? height_m : void_height);
  }
  if (impossible > image.pixels.size() / 4)
    throw Error("{}: its colours are not heights in the Terrarium encoding", file_name);
  return raster;
}

}  // namespace hairpin::formats
