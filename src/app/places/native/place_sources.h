#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/places/native/map_downloader.h"
#include "app/places/native/tile_downloader.h"
#include "core/error.h"
#include "core/io/storage.h"
#include "import/places/real_place.h"
#include "ui/settings.h"

namespace hairpin::app {

/// The services that the settings name, with their cache in the user's folder. Making one sends
/// nothing.
struct PlaceServices {
  /// Borrows the client.
  PlaceServices(platform::HttpClient& client, const ui::Settings& settings, const Storage& storage);
  PlaceServices(const PlaceServices&) = delete;

  DownloadCache cache;
  // Each is empty if its address is.
  std::optional<TileDownloader> tiles;
  std::optional<MapDownloader> maps;
};

/// Gets the land round a route from the user's files, and from the services where no file is given.
/// A file that cannot be used throws an Error, but a failed download is only a notice.
struct PlaceSources {
  std::vector<std::string> elevation_paths;
  std::string map_path;
  PlaceServices* services = nullptr;  ///< It is null unless the user has allowed downloads.
  ProgressSink progress;
  LogSink notice;

  [[nodiscard]] importer::PlaceData data_for(const importer::GeoRoute& route) const;
  /// Returns enough elevation for a picture of `area` whose pixels are `pixel_m` wide.
  [[nodiscard]] importer::ElevationModel overview_of(formats::GeoBox area, double pixel_m) const;
  /// This alone throws an Error if the download fails, or if there is no source.
  [[nodiscard]] formats::OsmMap map_of(formats::GeoBox area) const;
};

}  // namespace hairpin::app
