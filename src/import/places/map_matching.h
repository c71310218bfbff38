#pragma once

#include <optional>
#include <vector>

#include "import/places/road_network.h"

namespace hairpin::importer {

/// Moves a line on to the roads that it follows, by the Viterbi algorithm. Parts that follow no
/// road stay as they are.
[[nodiscard]] Polyline snapped_to_roads(const Polyline& line, const RoadNetwork& network);

/// Returns the road under each point of a dense line, if there is one.
[[nodiscard]] std::vector<std::optional<MappedRoad>> roads_under(const Polyline& line,
                                                                 const RoadNetwork& network);

}  // namespace hairpin::importer
