#pragma once

#include <cstddef>
#include <vector>

#include "formats/routes/route_file.h"

namespace hairpin {

/// A height for every point of a line, without the errors that receivers and maps make.
struct TrackHeights {
  explicit TrackHeights(const TrackSegment& line);

  std::vector<double> heights_m;  ///< Empty if the line has none.
  std::size_t replaced = 0;       ///< Heights of the file that were not believed.
};

}  // namespace hairpin
