#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hairpin::formats {

struct TrackPoint {
  double latitude_deg = 0, longitude_deg = 0;
  std::optional<double> height_m;
  std::optional<double> time_s;  ///< Its epoch is arbitrary.
  bool had_bad_height = false;   ///< The file gave it a height that no place has.
};

using TrackSegment = std::vector<TrackPoint>;

/// One line of a route file: a track, a route, a course or a line feature.
struct Track {
  std::string name;
  std::vector<TrackSegment> segments;
  /// The track was planned on a map, so a long gap between two points is a straight.
  bool is_drawn = false;
  /// It is false for a multi-line geometry, whose segments may come in any order and direction.
  bool is_ordered = true;
};

struct RouteFile {
  std::vector<Track> tracks;         ///< There is at least one, in the file's order.
  std::vector<std::string> notices;  ///< Tells the user what was skipped or assumed.
};

/// The supported formats, as error messages list them.
inline constexpr const char* route_formats = "GPX, KML, KMZ, GeoJSON, TCX or FIT";

/// Returns whether the name has a route file's extension, as in "ride.GPX" or "ride.fit.gz".
[[nodiscard]] bool has_route_extension(std::string_view file_name);

/// Returns whether the bytes begin like a route file. No TOML file does.
[[nodiscard]] bool has_route_signature(std::string_view bytes);

/// Reads any of `route_formats`, which may be gzipped or zipped. The format is detected from the
/// content, not the name. A zip archive gives the tracks of all its route files. Throws an Error
/// that names the file and the cause.
[[nodiscard]] RouteFile read_route_file(std::string_view bytes, const std::string& file_name);

}  // namespace hairpin::formats
