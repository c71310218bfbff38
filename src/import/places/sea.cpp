#include "import/places/sea.h"

#include <algorithm>
#include <cmath>

namespace hairpin::importer {
namespace {

/// Elevation data gives the sea either as exactly 0 or by its depth, which is more than a polder's.
bool shows_sea(const ElevationModel& elevation, const formats::GeoBox& area) {
  constexpr int samples = 160, min_wet = 20;
  constexpr double deepest_polder_m = -8;
  int wet = 0;
  for (int row = 0; row < samples; ++row) {
    for (int column = 0; column < samples; ++column) {
      const double height_m =
          elevation
              .height_at({std::lerp(area.south_deg, area.north_deg, row / (samples - 1.0)),
                          std::lerp(area.west_deg, area.east_deg, column / (samples - 1.0))})
              .value_or(1);
      wet += height_m == 0 || height_m < deepest_polder_m ? 1 : 0;
    }
  }
  return wet >= min_wet;
}

}  // namespace

Sea find_sea(const GeoRoute& route, const PlaceData& data) {
  if (data.elevation.rasters().empty()) return Sea::none;
  if (data.map && std::ranges::any_of(data.map->ways, [](const formats::OsmWay& way) {
        return way.tags["natural"] == "coastline";
      }))
    return Sea::by_road;
  const auto sunken = std::ranges::count_if(route.points, [&](formats::GeoPoint point) {
    return data.elevation.height_at(point).value_or(1) < 0;
  });
  if (2 * sunken > std::ssize(route.points) || !shows_sea(data.elevation, route.horizon_area()))
    return Sea::none;
  // A map would show a coast that was near.
  return data.map ? Sea::in_sight : Sea::by_road;
}

}  // namespace hairpin::importer
