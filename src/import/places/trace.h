#pragma once

#include <glm/glm.hpp>

#include <cstddef>
#include <vector>

#include "formats/routes/route_file.h"

namespace hairpin::importer {

/// A track projected on to a flat map, with its stops and outliers removed.
struct Trace {
  std::vector<glm::dvec3> points;  ///< They are in metres east, up and south.
  formats::TrackPoint origin;
  bool has_heights = false;
  double length_m = 0;

  // These record what was left out.
  bool had_jumps = false;  ///< Only the track's longest unbroken part was kept.
  std::size_t outlier_points = 0, outlier_heights = 0;
};

[[nodiscard]] Trace trace_of(const formats::Track& track);

/// Drops the points beyond `max_m`.
void truncate_trace(Trace& trace, double max_m);

}  // namespace hairpin::importer
