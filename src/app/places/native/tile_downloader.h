#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/places/native/download_cache.h"
#include "app/places/native/web_service.h"
#include "import/places/elevation_model.h"

namespace hairpin::app {

/// A tile of the Web Mercator grid.
struct TileId {
  int zoom = 0, x = 0, y = 0;

  bool operator==(const TileId&) const = default;
};

/// Returns the tiles that cover `area`, at the lowest zoom whose pixels are no wider than
/// `pixel_m`, or at a lower one if that would take more than `max_tiles`.
[[nodiscard]] std::vector<TileId> tiles_covering(formats::GeoBox area, double pixel_m,
                                                 int max_tiles);

struct DownloadedTiles {
  importer::ElevationModel elevation;
  /// Says why some tiles are absent. It is empty if none is.
  std::string problem;
};

/// Downloads Terrarium elevation tiles, one at a time.
class TileDownloader {
 public:
  /// Borrows the client and the cache. `url` has {z}, {x} and {y} in place of a tile's numbers.
  TileDownloader(platform::HttpClient& client, const DownloadCache& cache, std::string url);

  /// After a request has failed, the other tiles come only from the cache.
  [[nodiscard]] DownloadedTiles download(std::span<const TileId> tiles,
                                         const ProgressSink& progress);

 private:
  using Rasters = std::vector<formats::ElevationRaster>;

  [[nodiscard]] std::string url_of(TileId tile) const;
  [[nodiscard]] std::string key_of(TileId tile) const;
  [[nodiscard]] Rasters decode(TileId tile, std::string_view bytes) const;
  // These two return no raster if there is no such tile.
  [[nodiscard]] platform::HttpRequest request_for(TileId tile) const;
  void prefetch(std::span<const TileId> tiles);
  [[nodiscard]] Rasters from_cache(TileId tile) const;
  [[nodiscard]] Rasters from_service(TileId tile, const ui::ImportProgress& state,
                                     const ProgressSink& progress);

  WebService service_;
  const DownloadCache& cache_;
};

}  // namespace hairpin::app
