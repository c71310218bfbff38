#pragma once

#include <optional>

#include "content/stage/geography.h"
#include "content/stage/road_features.h"
#include "formats/osm/osm_map.h"

// What OpenStreetMap's tags mean for a stage. Each function returns nothing for other things.
namespace hairpin::importer {

struct MappedRoad {
  content::RoadClass road = content::RoadClass::main_road;
  double width_m = 7;  ///< It is widened for play.
  content::Surface surface = content::Surface::tarmac;
  bool bridge = false, tunnel = false;
  double cost_per_m = 1;  ///< Routing avoids minor roads by this factor.
};

/// A path or a footway is not a road.
[[nodiscard]] std::optional<MappedRoad> road_of(const formats::OsmTags& tags);
/// Any water is `first_lake`.
[[nodiscard]] std::optional<content::LandCover> cover_of(const formats::OsmTags& tags);
[[nodiscard]] bool is_running_water(const formats::OsmTags& tags);
[[nodiscard]] std::optional<content::MappedLine::Kind> line_kind_of(const formats::OsmTags& tags);
/// Returns 0 for a barn or a shed. Where no height is tagged, the footprint's area decides.
[[nodiscard]] std::optional<int> storeys_of(const formats::OsmTags& tags, double area_m2);

}  // namespace hairpin::importer
