#include "app/places/native/tile_downloader.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/error.h"
#include "core/hash.h"

namespace hairpin::app {
namespace {

TileId tile_at(double latitude_deg, double longitude_deg, int zoom) {
  constexpr double max_latitude_deg = 85.05;
  const double northing = std::asinh(
      std::tan(glm::radians(std::clamp(latitude_deg, -max_latitude_deg, max_latitude_deg))));
  const auto index = [count = 1 << zoom](double fraction) {
    return std::clamp(static_cast<int>(fraction * count), 0, count - 1);
  };
  return {zoom, index((longitude_deg + 180) / 360), index((1 - northing / std::numbers::pi) / 2)};
}

}  // namespace

std::vector<TileId> tiles_covering(formats::GeoBox area, double pixel_m, int max_tiles) {
  constexpr int max_zoom = 15, tile_pixels = 256;
  const double parallel_m =
      360 * formats::metres_per_degree * std::cos(glm::radians(area.middle().latitude_deg));
  int zoom = 0;
  while (zoom < max_zoom && parallel_m / (tile_pixels << zoom) > pixel_m) ++zoom;
  for (;; --zoom) {
    const TileId first = tile_at(area.north_deg, area.west_deg, zoom);
    const TileId last = tile_at(area.south_deg, area.east_deg, zoom);
    if (zoom > 0 && (last.x - first.x + 1) * (last.y - first.y + 1) > max_tiles) continue;
    std::vector<TileId> tiles;
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) tiles.push_back({zoom, x, y});
    }
    return tiles;
  }
}

TileDownloader::TileDownloader(platform::HttpClient& client, const DownloadCache& cache,
                               std::string url)
    : service_(client, std::move(url), std::chrono::seconds(2)), cache_(cache) {}

std::string TileDownloader::url_of(TileId tile) const {
  std::string url = service_.url();
  for (const auto& [field, number] :
       {std::pair<std::string_view, int>{"{z}", tile.zoom}, {"{x}", tile.x}, {"{y}", tile.y}}) {
    const std::size_t at = url.find(field);
    if (at == std::string::npos)
      throw Error("settings.toml: elevation_url must have {{z}}, {{x}} and {{y}} in it");
    url.replace(at, field.size(), std::to_string(number));
  }
  return url;
}

std::string TileDownloader::key_of(TileId tile) const {
  return fmt::format("tile-{:016x}-{}-{}-{}", hash_text(service_.url()), tile.zoom, tile.x, tile.y);
}

TileDownloader::Rasters TileDownloader::decode(TileId tile, std::string_view bytes) const {
  return formats::read_elevation(
      bytes, fmt::format("{}/{}/{}/{}.png", service_.host(), tile.zoom, tile.x, tile.y));
}

TileDownloader::Rasters TileDownloader::from_cache(TileId tile) const try {
  const std::optional<std::string> bytes = cache_.read(key_of(tile));
  return bytes ? decode(tile, *bytes) : Rasters();
} catch (const Error&) {
  return {};
}

platform::HttpRequest TileDownloader::request_for(TileId tile) const {
  return {.url = url_of(tile), .max_bytes = 4 << 20, .timeout = std::chrono::seconds(30)};
}

void TileDownloader::prefetch(std::span<const TileId> tiles) {
  for (const TileId tile : tiles) {
    if (!cache_.read(key_of(tile))) service_.prefetch(request_for(tile));
  }
}

TileDownloader::Rasters TileDownloader::from_service(TileId tile, const ui::ImportProgress& state,
                                                     const ProgressSink& progress) {
  platform::HttpRequest request = request_for(tile);
  request.on_progress = [&](std::size_t) { progress(state); };
  const platform::HttpResponse response = service_.send(request, progress);
  // S3 answers 403 for a missing object unless its bucket may be listed.
  if (response.status == 404 || response.status == 403 || response.status == 204) return {};
  if (response.status != 200)
    throw Error("{}: it answered with status {}", service_.host(), response.status);
  Rasters rasters = decode(tile, response.body);
  cache_.write(key_of(tile), response.body);
  return rasters;
}

DownloadedTiles TileDownloader::download(std::span<const TileId> tiles,
                                         const ProgressSink& progress) {
  DownloadedTiles result;
  ui::ImportProgress state{ui::ImportProgress::Step::elevation, service_.host(), 0, tiles.size()};
  std::size_t missing = 0;
  for (const TileId tile : tiles) {
    Rasters rasters = from_cache(tile);
    try {
      if (state.done == 0) prefetch(tiles);
      if (rasters.empty() && result.problem.empty()) rasters = from_service(tile, state, progress);
    } catch (const Error& error) {
      result.problem = error.what();
    }
    if (rasters.empty()) ++missing;
    for (formats::ElevationRaster& raster : rasters) result.elevation.add(std::move(raster));
    ++state.done;
  }
  cache_.evict();
  if (missing > 0 && result.problem.empty())
    result.problem =
        fmt::format("{}: it lacks {} of the {} tiles", service_.host(), missing, tiles.size());
  return result;
}

}  // namespace hairpin::app
