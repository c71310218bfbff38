#pragma once

#include <cstdint>

#include "content/stage/geography.h"
#include "content/stage/route.h"
#include "formats/osm/osm_map.h"
#include "import/places/local_plane.h"

namespace hairpin::importer {

/// Adds the map's buildings, rivers and barriers to `geography`, which has its cover. Built-up land
/// with no buildings drawn gets invented ones. Past the limit, those nearest to the road are kept.
void add_mapped_shapes(content::Geography& geography, const formats::OsmMap& map,
                       const LocalPlane& plane, const content::Route& route, std::uint64_t seed);

}  // namespace hairpin::importer
