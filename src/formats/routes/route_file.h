#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hairpin {

struct TrackPoint {
  double latitude_deg = 0, longitude_deg = 0;
  std::optional<double> height_m;
  std::optional<double> time_s;  ///< From any epoch.
};

using TrackSegment = std::vector<TrackPoint>;

/// One line of a route file: a track, a route, a course or a line feature.
struct Track {
  std::string name;
  std::vector<TrackSegment> segments;
  /// It was planned on a map, so a long gap between two points is a straight.
  bool is_drawn = false;
  /// The segments of a multi-line geometry may come in any order and direction.
  bool is_ordered = true;
};

struct RouteFile {
  std::vector<Track> tracks;         ///< In the file's order; at least one.
  std::vector<std::string> notices;  ///< What was left out or assumed, for the user.
};

/// For messages.
inline constexpr const char* route_formats = "GPX, KML, KMZ, GeoJSON, TCX or FIT";

/// Whether the name ends as a route file's does, such as "ride.GPX" or "ride.fit.gz".
[[nodiscard]] bool has_route_ending(std::string_view file_name);

/// Whether the bytes begin as a route file's do. No TOML file begins so.
[[nodiscard]] bool has_route_signature(std::string_view bytes);

/// Reads any of `route_formats`, gzipped or zipped too, by its content and not by its name. Throws
/// an Error that names the file and the cause.
[[nodiscard]] RouteFile read_route_file(std::string_view bytes, const std::string& file_name);

}  // namespace hairpin
