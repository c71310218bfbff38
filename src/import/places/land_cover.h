#pragma once

#include "content/stage/geography.h"
#include "content/stage/route.h"
#include "formats/osm/osm_map.h"
#include "import/places/local_plane.h"

namespace hairpin::importer {

/// Paints the map's woods, fields and lakes into `geography`, which has its heights and tree line.
void paint_cover(content::Geography& geography, const formats::OsmMap& map, const LocalPlane& plane,
                 const content::Route& route);

/// Floods the unmapped land at or below sea level. Unless it `reaches_road`, the sea lies only
/// beyond the cover's raster.
void flood_sea(content::Geography& geography, bool reaches_road);

/// Where mappers have drawn most of the land, what they left blank is open.
void clear_blanks_if_well_mapped(content::Geography& geography, const formats::OsmMap& map,
                                 const LocalPlane& plane);

}  // namespace hairpin::importer
