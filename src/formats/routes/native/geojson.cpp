#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/io/files.h"
#include "formats/json_depth.h"
#include "formats/number_text.h"
#include "formats/routes/native/readers.h"
#include "formats/routes/native/touching_tracks.h"

namespace hairpin::formats {
namespace {

using GeoJson = nlohmann::json;

/// Returns the member with that key in any letter case, or null.
const GeoJson& json_member(const GeoJson& object, std::string_view key) {
  static const GeoJson absent;
  if (!object.is_object()) return absent;
  for (auto member = object.begin(); member != object.end(); ++member) {
    if (lower_case(member.key()) == key) return *member;
  }
  return absent;
}

std::string json_text(const GeoJson& value) {
  return value.is_string() ? value.get<std::string>() : "";
}

std::optional<double> json_number(const GeoJson& list, std::size_t index) {
  if (!list.is_array() || index >= list.size()) return std::nullopt;
  // Converters from spreadsheets write numbers as text.
  return list[index].is_number() ? list[index].get<double>() : parse_number(json_text(list[index]));
}

std::string feature_name(const GeoJson& properties) {
  for (const GeoJson* holder : {&properties, &json_member(properties, "tags")}) {
    // OpenStreetMap's "ref" is a road's number.
    for (const char* key : {"name", "title", "ref"}) {
      if (std::string name = json_text(json_member(*holder, key)); !name.empty()) return name;
    }
  }
  return {};
}

class GeoJsonReader {
 public:
  ParsedRoutes read(const GeoJson& root) && {
    add_object(root);
    routes_.tracks = join_touching_tracks(std::move(routes_.tracks));
    // A circuit is often drawn as a polygon.
    if (routes_.tracks.empty()) routes_.tracks = std::move(outlines_);
    return std::move(routes_);
  }

 private:
  void add_object(const GeoJson& object) {
    for (const GeoJson& feature : json_member(object, "features")) add_object(feature);
    const GeoJson& properties = json_member(object, "properties");
    // Converters put a recording's times under one of these keys.
    const bool has_times = !json_member(properties, "coordtimes").is_null() ||
                           !json_member(properties, "coordinateproperties").is_null();
    // The name is shortened here, because each polygon of a collection takes a copy of it.
    Track track{.name = tidy_track_name(feature_name(properties)),
                .is_drawn = !has_times,
                .is_ordered = has_times};
    const GeoJson& geometry = json_member(object, "geometry");
    add_geometry(geometry.is_null() ? object : geometry, track);
    if (!track.segments.empty()) routes_.tracks.push_back(std::move(track));
  }

  void add_geometry(const GeoJson& geometry, Track& track) {
    for (const GeoJson& part : json_member(geometry, "geometries")) add_geometry(part, track);
    const std::string type = lower_case(json_text(json_member(geometry, "type")));
    const GeoJson& coordinates = json_member(geometry, "coordinates");
    if (coordinates.empty()) return;
    if (type == "linestring") {
      track.segments.push_back(line_of(coordinates));
    } else if (type == "multilinestring") {
      for (const GeoJson& line : coordinates) track.segments.push_back(line_of(line));
    } else if (type == "polygon") {
      outlines_.push_back({track.name, {line_of(coordinates.front())}, true});
    } else if (type == "point") {
      add_position(coordinates, routes_.waypoints);
    } else if (type == "multipoint") {
      for (const GeoJson& position : coordinates) add_position(position, routes_.waypoints);
    }
  }

  TrackSegment line_of(const GeoJson& positions) {
    TrackSegment segment;
    for (const GeoJson& position : positions) add_position(position, segment);
    return segment;
  }

  void add_position(const GeoJson& position, TrackSegment& segment) {
    routes_.add_point(segment, json_number(position, 1), json_number(position, 0),
                      json_number(position, 2));
  }

  ParsedRoutes routes_;
  std::vector<Track> outlines_;
};

}  // namespace

ParsedRoutes read_geojson(std::string_view bytes, const std::string& file_name) try {
  constexpr std::size_t max_bytes = std::size_t{64} << 20;
  if (bytes.size() > max_bytes) throw Error("{}: a GeoJSON file may be at most 64 MB", file_name);
  if (json_exceeds_depth(bytes, 200)) throw Error("{}: it nests more than 200 deep", file_name);
  const GeoJson root = GeoJson::parse(bytes);
  if (json_member(root, "type").is_null())
    throw Error("{}: this is not a route file ({})", file_name, route_formats);
  return GeoJsonReader().read(root);
} catch (const GeoJson::parse_error& error) {
  if (error.byte > bytes.size()) throw Error("{}: the file is cut short", file_name);
  throw Error("{}: the file is damaged at line {}, or is not saved as UTF-8", file_name,
              std::ranges::count(bytes.substr(0, error.byte - 1), '\n') + 1);
} catch (const GeoJson::out_of_range&) {
  throw Error("{}: it holds a number that is too large", file_name);
}

}  // namespace hairpin::formats
