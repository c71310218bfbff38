#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/osm/osm_map.h"
#include "import/places/route_options.h"

namespace hairpin::importer {

/// A stage keeps the map and the fine elevation this far round its road.
inline constexpr int near_margin_m = 1200;

/// A cleaned route on the globe.
struct GeoRoute {
  std::string name;
  std::vector<formats::GeoPoint> points;  ///< There are at least two.
  std::vector<double> heights_m;          ///< There is one for each point, or none.
  std::vector<std::string> notices;

  [[nodiscard]] double length_m() const;
  /// Returns the part between two distances. Throws an Error if no road lies between them.
  [[nodiscard]] GeoRoute part(double from_m, double to_m) const;
  [[nodiscard]] GeoRoute reversed() const;

  /// A stage uses the map and fine elevation within this area.
  [[nodiscard]] formats::GeoBox near_area() const;
  /// It uses coarse elevation within this area.
  [[nodiscard]] formats::GeoBox horizon_area() const;
};

/// Reads one whole track of a route file, of any length.
[[nodiscard]] GeoRoute read_geo_route(std::string_view bytes, const std::string& file_name,
                                      const RouteOptions& options);

/// Returns the area of the map that `route_via` needs.
[[nodiscard]] formats::GeoBox area_for_via(std::span<const formats::GeoPoint> via);
/// Finds the shortest route along the map's roads through two or more places.
[[nodiscard]] GeoRoute route_via(const formats::OsmMap& map,
                                 std::span<const formats::GeoPoint> via);

}  // namespace hairpin::importer
