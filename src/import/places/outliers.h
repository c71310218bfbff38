#pragma once

#include <cstddef>

#include "formats/routes/route_file.h"

namespace hairpin::importer {

/// Removes outliers: points where a receiver's position jumped off the road and back, or had not
/// yet settled. Returns how many there were.
std::size_t remove_outliers(formats::TrackSegment& points, bool is_drawn);

}  // namespace hairpin::importer
