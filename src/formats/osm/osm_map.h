#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/names.h"
#include "formats/geo.h"

namespace hairpin::formats {

struct OsmTags {
  std::map<std::string, std::string, std::less<>> values;

  /// Returns an empty string for a key that is absent.
  [[nodiscard]] std::string_view operator[](std::string_view key) const {
    const auto found = values.find(key);
    return found == values.end() ? std::string_view() : found->second;
  }
};

/// A way that is tagged `highway`, `waterway` or `barrier`, or a coastline. If the file lacks some
/// of its nodes, each run of the others is a way with the same id.
struct OsmWay {
  std::int64_t id = 0;
  OsmTags tags;
  std::vector<std::int64_t> nodes;  ///< Ways meet where they share a node.
  std::vector<GeoPoint> points;     ///< There is one for each node, and at least two.
};

/// A closed way or a multipolygon that is tagged `building`, `natural` or `landuse`.
struct OsmArea {
  OsmTags tags;
  /// Each ring's last point repeats its first. The first ring is an outer one, and the even-odd
  /// rule says what is inside.
  std::vector<std::vector<GeoPoint>> rings;
};

/// A node that is tagged `place`.
struct OsmSettlement {
  enum class Size : std::uint8_t { hamlet, village, town, city };

  GeoPoint point;
  Size size = Size::hamlet;
};

constexpr auto enum_names(OsmSettlement::Size /*tag*/) {
  return std::array{"hamlet", "village", "town", "city"};
}

/// The part of an OpenStreetMap extract that a stage can use.
struct OsmMap {
  std::string file_name;
  GeoBox bounds;  ///< They are those of the whole file's nodes.
  std::vector<OsmWay> ways;
  std::vector<OsmArea> areas;
  std::vector<OsmSettlement> settlements;
};

/// Reads `.osm`, which may be gzipped, or `.pbf`, and keeps what overlaps `area`. Throws an Error
/// that names the file and the cause.
[[nodiscard]] OsmMap read_osm(std::string_view bytes, const std::string& file_name, GeoBox area);

}  // namespace hairpin::formats
