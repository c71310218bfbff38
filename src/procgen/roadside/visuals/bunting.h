#pragma once

#include "content/visuals/stage_visuals.h"
#include "procgen/roadside/roadside_props.h"

namespace hairpin::procgen {

/// Strings pennants across a street, from some of the lamp posts in `area` to the next.
void add_bunting(content::CellVisuals& cell, Rect area, const RoadsideProps& roadside);

}  // namespace hairpin::procgen
