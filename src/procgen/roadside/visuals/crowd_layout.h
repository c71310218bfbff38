#pragma once

#include <vector>

#include "content/visuals/crowd.h"
#include "procgen/roadside/roadside_props.h"

namespace hairpin::procgen {

/// Gathers the placed spectators and marshals into crowds, and fills the room between them with
/// more people. Those stand only where the placed ones have already cleared the trees away.
[[nodiscard]] std::vector<content::Crowd> lay_out_crowds(const Terrain& terrain,
                                                         const RoadsideProps& roadside);

/// Adds knots of villagers who watch from the backs of the pavements.
void add_villagers(const Terrain& terrain, const RoadsideProps& roadside,
                   std::vector<content::Crowd>& crowds);

}  // namespace hairpin::procgen
