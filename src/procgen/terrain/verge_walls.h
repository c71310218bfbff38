#pragma once

#include <vector>

#include "content/stage/wall.h"
#include "procgen/terrain/road_field.h"

namespace hairpin::procgen {

/// Returns walls that lie just inside the faces of banks and snow banks. A car follows the ground,
/// and would otherwise ride up a bank and topple when it should scrape along it. A ditch has a
/// wall that is not solid, which jolts and slows a car as if its floor had grounded.
[[nodiscard]] std::vector<content::Wall> verge_walls(const RoadField& road);

}  // namespace hairpin::procgen
