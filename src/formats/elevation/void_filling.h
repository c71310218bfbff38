#pragma once

#include <cstdint>

#include "formats/elevation/elevation_raster.h"

namespace hairpin::formats {

/// What becomes of a void that reaches the raster's edge.
enum class EdgeVoids : std::uint8_t { fill, keep };

/// Fills voids with a smooth surface that meets their edges, in linear time. The raster must have
/// at least one height.
void fill_voids(ElevationRaster& raster, EdgeVoids edge_voids);

}  // namespace hairpin::formats
