#pragma once

#include "content/stage/geography.h"
#include "content/stage/route.h"
#include "formats/osm/osm_map.h"
#include "import/places/local_plane.h"

namespace hairpin::importer {

/// Paints the map's woods, fields and lakes into `geography`, which has its heights and tree line.
void paint_cover(content::Geography& geography, const formats::OsmMap& map, const LocalPlane& plane,
                 const content::Route& route);

/// Floods all land that is at or below sea level.
void flood_sea(content::Geography& geography);

}  // namespace hairpin::importer
