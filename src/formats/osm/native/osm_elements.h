#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/geo.h"
#include "formats/osm/osm_map.h"

namespace hairpin::formats {

/// A file's nodes, ways and multipolygons, stored compactly and in the file's order.
struct OsmElements {
  /// A part of one of the arrays below.
  struct Range {
    std::uint32_t first = 0, count = 0;
  };
  struct Node {
    std::int64_t id = 0;
    std::int32_t latitude_e7 = 0, longitude_e7 = 0;

    [[nodiscard]] GeoPoint point() const { return {latitude_e7 / 1e7, longitude_e7 / 1e7}; }
  };
  struct Way {
    std::int64_t id = 0;
    Range nodes, tags;
  };
  struct Member {
    std::int64_t way = 0;
    bool is_inner = false;
  };
  struct Multipolygon {
    std::int64_t id = 0;
    Range members, tags;
  };

  std::vector<Node> nodes;
  std::vector<Way> ways;
  std::vector<Multipolygon> multipolygons;
  std::vector<OsmSettlement> settlements;
  std::vector<std::int64_t> way_nodes;
  std::vector<Member> members;
  /// Keys and values alternate, and a zero ends each.
  std::string tags;
};

enum class OsmEncoding : std::uint8_t { xml, pbf };

/// Throws an Error that names the file if it is damaged or too large.
[[nodiscard]] OsmElements read_osm_elements(std::string_view bytes, OsmEncoding encoding,
                                            const std::string& file_name);

/// Throws the Error for a map that has more than `limit` of `things`.
[[noreturn]] void refuse_large_map(const std::string& file_name, std::size_t limit,
                                   std::string_view things);

}  // namespace hairpin::formats
