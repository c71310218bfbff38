#pragma once

#include "import/places/road_layout.h"
#include "import/places/road_network.h"

namespace hairpin::importer {

/// Reads the roads, bridges, tunnels, side roads and villages along a route from the map. Where it
/// has no road, the last mapped one goes on.
[[nodiscard]] RoadLayout layout_on_map(const content::Route& route, const RoadNetwork& network,
                                       const content::Geography& geography);

}  // namespace hairpin::importer
