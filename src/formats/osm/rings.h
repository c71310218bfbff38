#pragma once

#include <vector>

#include "formats/geo.h"

namespace hairpin::formats {

using GeoLine = std::vector<GeoPoint>;

/// Joins lines end to end into rings, whose last point repeats their first. Where an extract lacks
/// a part of a ring, a straight line bridges the gap. A ring is left out if too much of it is
/// missing to tell which side is inside. Every line must have a point.
[[nodiscard]] std::vector<GeoLine> join_rings(std::vector<GeoLine> lines);

}  // namespace hairpin::formats
