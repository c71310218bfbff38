#pragma once

#include <glm/glm.hpp>

#include <vector>

#include "formats/gpx.h"

namespace hairpin {

/// A recorded track on a flat map, without its stops.
struct Trace {
  std::vector<glm::dvec3> points;  ///< Metres east, up and south.
  bool has_heights = false;
  double length_m = 0;
  bool had_jumps =
      false;  ///< It is only the longest piece between the places where the recorder jumped.
};

[[nodiscard]] Trace trace_of(const GpxTrack& track);

/// Drops the points beyond `most_m`.
void cut_short(Trace& trace, double most_m);

}  // namespace hairpin
