#include "formats/routes/route_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "formats/charset.h"
#include "formats/gzip.h"
#include "formats/number_text.h"
#include "formats/routes/native/readers.h"
#include "formats/routes/signature.h"

namespace hairpin::formats {
namespace {

ParsedRoutes parse_routes(std::string_view bytes, const std::string& file_name) {
  constexpr int max_wrappers = 2;
  std::string unpacked;
  for (int wrappers = 0; wrappers <= max_wrappers; ++wrappers) {
    switch (route_encoding_of(bytes)) {
      case RouteEncoding::xml: return read_xml_routes(bytes, file_name);
      case RouteEncoding::json: return read_geojson(bytes, file_name);
      case RouteEncoding::fit: return read_fit(bytes, file_name);
      case RouteEncoding::zip: unpacked = unzip_route(bytes, file_name); break;
      case RouteEncoding::gzip: {
        std::string packed(bytes);
        unpacked = gunzip(packed, file_name);
        break;
      }
      case RouteEncoding::unknown:
        if (trimmed(bytes).empty()) throw Error("{}: the file is empty", file_name);
        throw Error("{}: this is not a route file ({})", file_name, route_formats);
    }
    bytes = unpacked;
  }
  throw Error("{}: it is packed more than twice over", file_name);
}

bool has_points(const Track& track) {
  return !std::ranges::all_of(track.segments, &TrackSegment::empty);
}

}  // namespace

std::string tidy_track_name(std::string_view name) {
  constexpr std::size_t max_name_length = 60;
  std::string line = to_utf8(first_code_points(trimmed(name), max_name_length), "UTF-8");
  std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
  return line;
}

void ParsedRoutes::add_point(TrackSegment& segment, std::optional<double> latitude_deg,
                             std::optional<double> longitude_deg, std::optional<double> height_m,
                             std::optional<double> time_s) {
  constexpr double lowest_m = -450, highest_m = 9000;
  // Web maps give longitudes past 180 once they are scrolled round the world.
  if (!latitude_deg || !longitude_deg || std::abs(*latitude_deg) > 90 ||
      std::abs(*longitude_deg) > 720) {
    if (bad_points++ == 0 && latitude_deg && longitude_deg)
      first_bad_point = fmt::format("latitude {:g}, longitude {:g}", *latitude_deg, *longitude_deg);
    return;
  }
  if (height_m && (*height_m < lowest_m || *height_m > highest_m)) height_m.reset();
  segment.push_back({*latitude_deg, *longitude_deg, height_m, time_s});
}

RouteFile read_route_file(std::string_view bytes, const std::string& file_name) {
  constexpr std::size_t max_tracks = 100'000;
  ParsedRoutes parsed = parse_routes(bytes, file_name);
  if (parsed.tracks.size() > max_tracks)
    throw Error("{}: it holds more than 100,000 tracks", file_name);
  RouteFile file{std::move(parsed.tracks)};
  const auto notice = [&](const std::string& text) {
    file.notices.push_back(fmt::format("{}: {}", file_name, text));
  };
  if (std::ranges::any_of(file.tracks, has_points)) {
    for (Track& track : file.tracks) track.name = tidy_track_name(track.name);
  } else if (parsed.waypoints.size() > 1) {
    notice(fmt::format("it has no track, so its {} waypoints are joined in order",
                       parsed.waypoints.size()));
    file.tracks = {{.segments{std::move(parsed.waypoints)}, .is_drawn = true}};
  } else if (!parsed.first_bad_point.empty()) {
    throw Error("{}: its positions are not in degrees ({}); export it in WGS 84", file_name,
                parsed.first_bad_point);
  } else if (parsed.bad_points > 0) {
    throw Error("{}: none of its points has a latitude and a longitude", file_name);
  } else if (parsed.is_cut_short) {
    throw Error("{}: the file is cut short before its first point", file_name);
  } else {
    throw Error("{}: it holds no track or route to drive", file_name);
  }
  if (parsed.is_cut_short) notice("the file is cut short; the road ends where it does");
  if (parsed.bad_points > 0)
    notice(fmt::format("points with no position are left out ({})", parsed.bad_points));
  return file;
}

}  // namespace hairpin::formats
