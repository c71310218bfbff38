#pragma once

#include <algorithm>
#include <cstdint>

#include "content/stage/geography.h"
#include "content/stage/route.h"
#include "import/places/elevation_model.h"
#include "import/places/local_plane.h"

namespace hairpin::importer {

/// Returns a raster of `value` that reaches `margin_m` beyond the route, as far as a stage may.
template <class Value>
[[nodiscard]] Raster<Value> raster_round(const content::Route& route, int margin_m, int spacing_m,
                                         Value value) {
  constexpr int max_m = content::Geography::max_offset_m;
  Rect area = Rect::around(flat(route.points.front().position), 0_fx);
  for (const content::RoutePoint& point : route.points) area = area.including(flat(point.position));
  Raster<Value> raster{std::max(area.low.x.floor() - margin_m, -max_m),
                       std::max(area.low.z.floor() - margin_m, -max_m), spacing_m};
  raster.columns =
      (std::min(area.high.x.ceil() + margin_m, max_m) - raster.low_x_m) / spacing_m + 1;
  raster.rows = (std::min(area.high.z.ceil() + margin_m, max_m) - raster.low_z_m) / spacing_m + 1;
  return raster.like(value);
}

/// Samples the near and far heights. Where `elevation` has none, the land joins what is known, or
/// else the road, and invented hills grow out of it. Returns the known fraction of the far heights.
double sample_heights(content::Geography& geography, const ElevationModel& elevation,
                      const LocalPlane& plane, const content::Route& route, std::uint64_t seed);

}  // namespace hairpin::importer
