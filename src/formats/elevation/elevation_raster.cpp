#include "formats/elevation/elevation_raster.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace hairpin::formats {

std::optional<double> ElevationRaster::height_at(GeoPoint point) const {
  const double x =
      (point.longitude_deg - bounds.west_deg) / (bounds.east_deg - bounds.west_deg) * (columns - 1);
  if (x < -1 || x > columns) return std::nullopt;
  const auto northing = [this](double latitude_deg) {
    return projection == Projection::geographic ? latitude_deg
                                                : std::asinh(std::tan(glm::radians(latitude_deg)));
  };
  const double top = northing(bounds.north_deg);
  const double y =
      (top - northing(point.latitude_deg)) / (top - northing(bounds.south_deg)) * (rows - 1);
  if (y < -1 || y > rows) return std::nullopt;

  const int column = std::clamp(static_cast<int>(x), 0, columns - 2);
  const int row = std::clamp(static_cast<int>(y), 0, rows - 2);
  const float* const corner = &heights_m[static_cast<std::size_t>(row) * columns + column];
  const double across = std::clamp(x - column, 0.0, 1.0);
  const double height_m = std::lerp(std::lerp(corner[0], corner[1], across),
                                    std::lerp(corner[columns], corner[columns + 1], across),
                                    std::clamp(y - row, 0.0, 1.0));
  return std::isnan(height_m) ? std::nullopt : std::optional(height_m);
}

double ElevationRaster::spacing_m() const {
  return (bounds.north_deg - bounds.south_deg) * metres_per_degree / (rows - 1);
}

}  // namespace hairpin::formats
