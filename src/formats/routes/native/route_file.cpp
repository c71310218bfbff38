#include "formats/routes/route_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

#include "core/error.h"
#include "core/io/files.h"
#include "core/text.h"
#include "formats/charset.h"
#include "formats/gzip.h"
#include "formats/number_text.h"
#include "formats/routes/native/readers.h"
#include "formats/routes/signature.h"
#include "formats/zip.h"

namespace hairpin::formats {
namespace {

bool has_points(const Track& track) {
  return !std::ranges::all_of(track.segments, &TrackSegment::empty);
}

/// Turns a reader's result into tracks and notices, or throws an Error if it has no road.
RouteFile checked_routes(ParsedRoutes parsed, const std::string& file_name) {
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

/// Reads a route file through any gzip and zip wrappers.
class RouteUnpacker {
 public:
  RouteFile read(std::string_view bytes, const std::string& name, int wrappers) {
    constexpr int max_wrappers = 2;
    if (wrappers > max_wrappers) throw Error("{}: it is packed more than twice over", name);
    if (wrappers > 0) unpacked_bytes_ += bytes.size();
    if (is_over_limit())
      throw Error("{}: it unpacks to more than {} MB", name, max_file_bytes >> 20);
    switch (route_encoding_of(bytes)) {
      case RouteEncoding::xml: return checked_routes(read_xml_routes(bytes, name), name);
      case RouteEncoding::json: return checked_routes(read_geojson(bytes, name), name);
      case RouteEncoding::fit: return checked_routes(read_fit(bytes, name), name);
      case RouteEncoding::zip: return read_archive(bytes, name, wrappers + 1);
      case RouteEncoding::gzip: return read(gunzip(bytes, name), name, wrappers + 1);
      case RouteEncoding::unknown: break;
    }
    if (trimmed(bytes).empty()) throw Error("{}: the file is empty", name);
    throw Error("{}: this is not a route file ({})", name, route_formats);
  }

 private:
  [[nodiscard]] bool is_over_limit() const { return unpacked_bytes_ > max_file_bytes; }

  /// A member that cannot be read costs only its own tracks.
  RouteFile read_archive(std::string_view bytes, const std::string& name, int wrappers) {
    const std::vector<ZipMember> members = unzip(bytes, name, has_route_extension);
    if (members.empty())
      throw Error("{}: this archive holds no route file ({})", name, route_formats);
    const bool has_several = members.size() > 1;
    RouteFile all;
    for (const ZipMember& member : members) {
      const std::string leaf = tidy_track_name(member.name.substr(member.name.rfind('/') + 1));
      try {
        if (!member.bytes) throw Error("{}: its member {} is damaged or encrypted", name, leaf);
        RouteFile file =
            read(*member.bytes, has_several ? fmt::format("{}, {}", name, leaf) : name, wrappers);
        for (Track& track : file.tracks) {
          if (has_several && track.name.empty()) track.name = leaf;
          all.tracks.push_back(std::move(track));
        }
        std::ranges::move(file.notices, std::back_inserter(all.notices));
      } catch (const Error& error) {
        if (is_over_limit()) throw;
        all.notices.emplace_back(error.what());
      }
    }
    if (all.tracks.empty()) throw Error("{}", all.notices.front());
    return all;
  }

  std::size_t unpacked_bytes_ = 0;
};

}  // namespace

std::optional<double> parse_height(std::string_view text) {
  if (text.empty()) return std::nullopt;
  std::string digits(text);
  std::ranges::replace(digits, ',', '.');
  return parse_number(digits).value_or(std::numeric_limits<double>::quiet_NaN());
}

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
  const bool is_bad_height =
      height_m && (std::isnan(*height_m) || *height_m < lowest_m || *height_m > highest_m);
  if (is_bad_height) height_m.reset();
  segment.push_back({*latitude_deg, *longitude_deg, height_m, time_s, is_bad_height});
}

RouteFile read_route_file(std::string_view bytes, const std::string& file_name) {
  constexpr std::size_t max_tracks = 100'000;
  RouteFile file = RouteUnpacker().read(bytes, file_name, 0);
  if (file.tracks.size() > max_tracks)
    throw Error("{}: it holds more than 100,000 tracks", file_name);
  return file;
}

}  // namespace hairpin::formats
