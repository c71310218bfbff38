#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/routes/route_file.h"

// The reader of each route format, and what they share.
namespace hairpin::formats {

/// A reader's raw result. `read_route_file` validates it and writes the notices.
struct ParsedRoutes {
  std::vector<Track> tracks;
  TrackSegment waypoints;  ///< They are used as the track if the file has none.
  bool is_cut_short = false;
  std::size_t bad_points = 0;
  std::string first_bad_point;

  /// A point with no usable position is counted and skipped. An impossible height is dropped,
  /// because that is how devices write "unknown".
  void add_point(TrackSegment& segment, std::optional<double> latitude_deg,
                 std::optional<double> longitude_deg, std::optional<double> height_m = {},
                 std::optional<double> time_s = {});
};

/// Returns nothing for empty text, and NaN for any other text that is not a number.
[[nodiscard]] std::optional<double> parse_height(std::string_view text);

/// Makes the name one line of valid UTF-8 that is short enough for a menu.
[[nodiscard]] std::string tidy_track_name(std::string_view name);

/// Reads GPX, KML or TCX.
[[nodiscard]] ParsedRoutes read_xml_routes(std::string_view bytes, const std::string& file_name);
[[nodiscard]] ParsedRoutes read_geojson(std::string_view bytes, const std::string& file_name);
[[nodiscard]] ParsedRoutes read_fit(std::string_view bytes, const std::string& file_name);

}  // namespace hairpin::formats
