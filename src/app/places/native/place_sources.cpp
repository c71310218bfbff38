#include "app/places/native/place_sources.h"

#include <algorithm>
#include <utility>

#include "app/places/place_files.h"
#include "core/io/files.h"

namespace hairpin::app {
namespace {

/// A stage samples its near land every 30 m, so finer tiles would add little.
constexpr double near_pixel_m = 20;

bool downloads_elevation(const PlaceSources& sources) {
  return sources.elevation_paths.empty() && sources.services != nullptr && sources.services->tiles;
}

importer::ElevationModel elevation_from_files(const PlaceSources& sources, formats::GeoBox area) {
  importer::ElevationModel model;
  for (const std::string& path : sources.elevation_paths) {
    sources.progress({});
    add_elevation_from(path, area, model);
  }
  return model;
}

importer::ElevationModel downloaded_elevation(const PlaceSources& sources,
                                              const importer::GeoRoute& route) {
  constexpr double horizon_pixel_m = 180;
  constexpr int max_horizon_tiles = 64, max_near_tiles = 160;
  // The coarse tiles come first, because they can stand in for fine ones that fail.
  std::vector<TileId> tiles =
      tiles_covering(route.horizon_area(), horizon_pixel_m, max_horizon_tiles);
  std::ranges::copy(tiles_covering(route.near_area(), near_pixel_m, max_near_tiles),
                    std::back_inserter(tiles));
  DownloadedTiles result = sources.services->tiles->download(tiles, sources.progress);
  if (result.problem.empty()) return std::move(result.elevation);
  const bool covers_road = std::ranges::all_of(route.points, [&](formats::GeoPoint point) {
    return result.elevation.height_at(point).has_value();
  });
  sources.notice(fmt::format(
      "{}; {}", result.problem,
      covers_road ? "some of the land has less detail" : "the shape of the land is invented"));
  return covers_road ? std::move(result.elevation) : importer::ElevationModel();
}

}  // namespace

PlaceServices::PlaceServices(platform::HttpClient& client, const ui::Settings& settings,
                             const Storage& storage)
    : cache(storage.path_of("cache"), static_cast<std::uintmax_t>(settings.cache_mb) << 20) {
  if (!settings.elevation_url.empty()) tiles.emplace(client, cache, settings.elevation_url);
  if (!settings.map_url.empty()) maps.emplace(client, cache, settings.map_url);
}

formats::OsmMap PlaceSources::map_of(formats::GeoBox area) const {
  progress({});
  if (!map_path.empty()) return formats::read_osm(read_file(map_path), map_path, area);
  if (services == nullptr || !services->maps)
    throw Error("settings.toml: map_url is empty, so no map can be downloaded");
  return services->maps->download(area, progress);
}

importer::PlaceData PlaceSources::data_for(const importer::GeoRoute& route) const {
  // The files are read first, so that nothing is downloaded for an import that must fail.
  importer::PlaceData data{elevation_from_files(*this, route.horizon_area())};
  if (!map_path.empty()) data.map = map_of(route.near_area());
  if (downloads_elevation(*this)) data.elevation = downloaded_elevation(*this, route);
  if (data.map || services == nullptr || !services->maps) return data;
  try {
    data.map = map_of(route.near_area());
  } catch (const Error& error) {
    notice(fmt::format("{}; the woods, water and buildings are invented", error.what()));
  }
  return data;
}

importer::ElevationModel PlaceSources::overview_of(formats::GeoBox area, double pixel_m) const {
  constexpr int max_tiles = 16;
  if (!downloads_elevation(*this)) return elevation_from_files(*this, area);
  DownloadedTiles result = services->tiles->download(
      tiles_covering(area, std::max(pixel_m, near_pixel_m), max_tiles), progress);
  if (!result.problem.empty()) notice(result.problem);
  return std::move(result.elevation);
}

}  // namespace hairpin::app
