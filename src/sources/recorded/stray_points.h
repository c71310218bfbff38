#pragma once

#include <cstddef>

#include "formats/routes/route_file.h"

namespace hairpin {

/// Removes outliers: the points where a receiver's position leapt off the road and back, or had not
/// yet settled. Returns how many there were.
std::size_t drop_stray_points(TrackSegment& points, bool is_drawn);

}  // namespace hairpin
