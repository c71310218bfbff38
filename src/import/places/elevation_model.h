#pragma once

#include <optional>
#include <vector>

#include "formats/elevation/elevation_raster.h"

namespace hairpin::importer {

/// A mosaic of elevation rasters, in which the finest that has a height wins.
class ElevationModel {
 public:
  void add(formats::ElevationRaster raster);

  /// Returns nothing in a void, or where there is no raster.
  [[nodiscard]] std::optional<double> height_at(formats::GeoPoint point) const;
  /// They are sorted with the finest first.
  [[nodiscard]] const std::vector<formats::ElevationRaster>& rasters() const { return rasters_; }

 private:
  std::vector<formats::ElevationRaster> rasters_;
};

}  // namespace hairpin::importer
