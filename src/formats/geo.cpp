#include "formats/geo.h"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace hairpin::formats {

GeoBox GeoBox::around(std::span<const GeoPoint> points) {
  const auto [south, north] = std::ranges::minmax(points, {}, &GeoPoint::latitude_deg);
  const auto [west, east] = std::ranges::minmax(points, {}, &GeoPoint::longitude_deg);
  return {south.latitude_deg, west.longitude_deg, north.latitude_deg, east.longitude_deg};
}

GeoBox GeoBox::grown(double margin_m) const {
  const double north_south_deg = margin_m / metres_per_degree;
  const double east_west_deg = north_south_deg / std::cos(glm::radians(middle().latitude_deg));
  return {std::max(south_deg - north_south_deg, -90.0), std::max(west_deg - east_west_deg, -180.0),
          std::min(north_deg + north_south_deg, 90.0), std::min(east_deg + east_west_deg, 180.0)};
}

std::string place_text(GeoPoint point) {
  return fmt::format("{:.2f} {}, {:.2f} {}", std::abs(point.latitude_deg),
                     point.latitude_deg < 0 ? 'S' : 'N', std::abs(point.longitude_deg),
                     point.longitude_deg < 0 ? 'W' : 'E');
}

}  // namespace hairpin::formats
