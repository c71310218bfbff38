#include "import/places/elevation_model.h"

#include <algorithm>
#include <utility>

namespace hairpin::importer {

void ElevationModel::add(formats::ElevationRaster raster) {
  const auto coarser = std::ranges::upper_bound(rasters_, raster.spacing_m(), {},
                                                &formats::ElevationRaster::spacing_m);
  rasters_.insert(coarser, std::move(raster));
}

std::optional<double> ElevationModel::height_at(formats::GeoPoint point) const {
  for (const formats::ElevationRaster& raster : rasters_) {
    if (const std::optional<double> height_m = raster.height_at(point)) return height_m;
  }
  return std::nullopt;
}

}  // namespace hairpin::importer
