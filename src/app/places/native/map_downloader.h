#pragma once

#include <optional>
#include <string>

#include "app/places/native/download_cache.h"
#include "app/places/native/web_service.h"
#include "formats/osm/osm_map.h"

namespace hairpin::app {

/// Downloads OpenStreetMap data from an Overpass server.
class MapDownloader {
 public:
  /// Borrows the client and the cache.
  MapDownloader(platform::HttpClient& client, const DownloadCache& cache, std::string url);

  /// Makes at most one query, and none if a recent one covered `area`. Throws an Error that names
  /// the host.
  [[nodiscard]] formats::OsmMap download(formats::GeoBox area, const ProgressSink& progress);

 private:
  [[nodiscard]] std::string key_prefix() const;
  [[nodiscard]] std::optional<formats::OsmMap> from_cache(formats::GeoBox area) const;
  [[nodiscard]] formats::OsmMap decode(std::string_view bytes, formats::GeoBox area) const;

  WebService service_;
  const DownloadCache& cache_;
};

}  // namespace hairpin::app
