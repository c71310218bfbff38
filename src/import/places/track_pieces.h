#pragma once

#include <vector>

#include "formats/routes/route_file.h"

namespace hairpin::importer {

/// Joins a track's segments into lines. A new line begins where the next segment is far away.
[[nodiscard]] std::vector<formats::TrackSegment> joined_segments(const formats::Track& track);

/// Splits a line where its recorder was off. A long straight does not split it.
[[nodiscard]] std::vector<formats::TrackSegment> split_at_jumps(const formats::TrackSegment& line,
                                                                bool is_drawn);

}  // namespace hairpin::importer
