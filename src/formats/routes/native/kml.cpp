#include <algorithm>
#include <array>

#include "core/error.h"
#include "formats/number_text.h"
#include "formats/routes/native/xml.h"

namespace hairpin::formats::xml {
namespace {

constexpr std::string_view white_space = " \t\r\n";

/// Consumes "longitude,latitude[,height]" from the front of `rest`. People also type spaces beside
/// the commas, and a gx:coord has spaces instead of commas.
std::array<std::optional<double>, 3> take_kml_tuple(std::string_view& rest, bool needs_commas) {
  std::array<std::optional<double>, 3> tuple;
  for (std::optional<double>& value : tuple) {
    const std::size_t end = std::min(rest.find_first_of(", \t\r\n"), rest.size());
    value = (&value == &tuple.back() ? parse_height : parse_number)(rest.substr(0, end));
    rest = trimmed(rest.substr(end), white_space);
    if (rest.starts_with(',')) {
      rest = trimmed(rest.substr(1), white_space);
    } else if (needs_commas) {
      break;
    }
  }
  return tuple;
}

/// In these modes a height is relative to the ground, so it does not give the road's elevation.
bool has_relative_heights(pugi::xml_node geometry) {
  return text(child(geometry, "altitudemode")).starts_with("relativeTo");
}

void add_kml_coordinates(pugi::xml_node geometry, TrackSegment& segment, ParsedRoutes& routes) {
  const bool is_relative = has_relative_heights(geometry);
  // A comment splits the text into several nodes.
  for (const pugi::xml_node piece : child(geometry, "coordinates")) {
    for (std::string_view rest = trimmed(piece.value()); !rest.empty();) {
      const auto [longitude, latitude, height] = take_kml_tuple(rest, true);
      routes.add_point(segment, latitude, longitude, is_relative ? std::nullopt : height);
    }
  }
}

TrackSegment read_kml_recording(pugi::xml_node track, ParsedRoutes& routes) {
  const bool is_relative = has_relative_heights(track);
  const std::vector<pugi::xml_node> times = descendants(track, "when");
  TrackSegment segment;
  std::size_t index = 0;
  for (const pugi::xml_node coord : descendants(track, "coord")) {
    std::string_view rest = text(coord);
    const auto [longitude, latitude, height] = take_kml_tuple(rest, false);
    routes.add_point(segment, latitude, longitude, is_relative ? std::nullopt : height,
                     index < times.size() ? seconds(text(times[index])) : std::nullopt);
    ++index;
  }
  return segment;
}

/// The track has no segments if the placemark has no geometry of that kind.
Track read_kml_lines(pugi::xml_node placemark, std::string_view kind, ParsedRoutes& routes) {
  Track track{
      .name = std::string(text(child(placemark, "name"))), .is_drawn = true, .is_ordered = false};
  for (const pugi::xml_node line : descendants(placemark, kind))
    add_kml_coordinates(line, track.segments.emplace_back(), routes);
  return track;
}

}  // namespace

void read_kml(pugi::xml_node root, ParsedRoutes& routes) {
  const std::vector<pugi::xml_node> placemarks = descendants(root, "placemark");
  for (const pugi::xml_node placemark : placemarks) {
    Track track = read_kml_lines(placemark, "linestring", routes);
    if (track.segments.empty()) {
      track = {track.name};
      for (const pugi::xml_node recording : descendants(placemark, "track"))
        track.segments.push_back(read_kml_recording(recording, routes));
    }
    if (!track.segments.empty()) routes.tracks.push_back(std::move(track));
  }
  if (!routes.tracks.empty()) return;

  // A circuit is often drawn as a polygon.
  for (const pugi::xml_node placemark : placemarks) {
    Track outline = read_kml_lines(placemark, "linearring", routes);
    outline.segments.resize(std::min<std::size_t>(outline.segments.size(), 1));
    if (!outline.segments.empty()) routes.tracks.push_back(std::move(outline));
    add_kml_coordinates(child(placemark, "point"), routes.waypoints, routes);
  }
  if (placemarks.empty() && !descendants(root, "networklink").empty())
    throw Error("it only links to a map online; export the map again without the network link");
}

}  // namespace hairpin::formats::xml
