#pragma once

#include <cstddef>
#include <vector>

#include "formats/routes/route_file.h"

namespace hairpin::importer {

/// A height for every point of a line, with the errors of receivers and maps filtered out.
struct TrackHeights {
  explicit TrackHeights(const formats::TrackSegment& line);

  std::vector<double> heights_m;  ///< It is empty if the line has no heights.
  std::size_t replaced = 0;       ///< The number of the file's heights that were rejected.
};

}  // namespace hairpin::importer
