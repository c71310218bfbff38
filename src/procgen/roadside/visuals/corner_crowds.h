#pragma once

#include <vector>

#include "content/visuals/crowd.h"
#include "procgen/landscape.h"

namespace hairpin::procgen {

/// Adds fans who have walked to corners, and stand among the trees with no tape.
/// The simulation has cleared no ground for them, so they fit themselves to what is there.
void add_corner_crowds(const Landscape& landscape, std::vector<content::Crowd>& crowds);

}  // namespace hairpin::procgen
