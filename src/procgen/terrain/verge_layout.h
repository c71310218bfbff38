#pragma once

#include <array>
#include <span>

#include "procgen/terrain/cross_section.h"

namespace hairpin::procgen {

/// Gives the route's cross-sections the verges that the plan asks for, with tapered ends. They are
/// left flat where something else needs the ground. `room_m` is the space that each section has on
/// its left and right, before another road is nearer.
void lay_out_verges(const content::RoadPlan& plan, const TerrainStyle& style,
                    std::span<const std::array<Fixed, 2>> room_m, std::span<CrossSection> sections);

}  // namespace hairpin::procgen
