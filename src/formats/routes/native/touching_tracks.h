#pragma once

#include <vector>

#include "formats/routes/route_file.h"

namespace hairpin::formats {

/// Joins drawn lines that have the same name and share an end, because a map splits one road
/// wherever its attributes change. The road takes the place and the direction of its first line.
[[nodiscard]] std::vector<Track> join_touching_tracks(std::vector<Track> tracks);

}  // namespace hairpin::formats
