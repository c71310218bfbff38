#pragma once

#include <glm/glm.hpp>

#include <cstddef>
#include <vector>

#include "formats/routes/route_file.h"

namespace hairpin {

/// A track on a flat map, without its stops and its errors.
struct Trace {
  std::vector<glm::dvec3> points;  ///< Metres east, up and south.
  bool has_heights = false;
  double length_m = 0;

  // What was left out.
  bool had_jumps = false;  ///< It is only the track's longest unbroken part.
  std::size_t stray_points = 0, stray_heights = 0;
};

[[nodiscard]] Trace trace_of(const Track& track);

/// Drops the points beyond `most_m`.
void cut_short(Trace& trace, double most_m);

}  // namespace hairpin
