#pragma once

#include <optional>
#include <vector>

#include "content/stage/road_plan.h"
#include "core/io/toml_value.h"
#include "procgen/roads/road_style.h"

namespace hairpin::procgen {

/// One piece of a stage's road, before its geometry is generated.
struct Segment {
  SegmentKind kind = SegmentKind::bends;
  const RoadType* road = nullptr;
  Fixed width_m;
  Fixed slope;
  /// The scenery round it. If it is empty, the terrain's noise decides.
  std::optional<content::Stretch::Kind> setting;
  content::Surface patch = content::Surface::mud;  ///< The surface of a slippery bend.
  Fixed length_m;  ///< Only `bends` have a length. Other kinds choose their own.
};

/// A stage's segments in driving order, from its start to its finish. It points into a `RoadStyle`.
using RoadBook = std::vector<Segment>;

/// Reads the list of roads that a stage of the calendar follows.
[[nodiscard]] RoadBook read_road_book(const TomlValue& roads, const RoadStyle& style,
                                      Random& random);

/// Makes up a journey over the country's roads, for a stage that has no road book.
[[nodiscard]] RoadBook random_road_book(const RoadStyle& style, Random& random);

}  // namespace hairpin::procgen
