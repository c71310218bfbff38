#pragma once

#include "core/math/random.h"
#include "procgen/roadside/prop_placer.h"

// The rules that say what stands where beside the road. Each walks the whole plan.

namespace hairpin::procgen {

/// Builds every hazard of the plan, whatever the ground is like.
void place_hazards(PropPlacer& placer, Random& random);
/// Closes each side road, and signs the way that the stage goes.
void place_junctions(PropPlacer& placer, Random& random);
/// Closes the straight line through each chicane with three walls of bales.
void place_chicanes(PropPlacer& placer);
void place_tunnels(PropPlacer& placer);
void place_parapets(PropPlacer& placer);

/// Places the gantries, banners and crowds of the start and finish, and the split boards.
void place_timing_lines(PropPlacer& placer, Random& random);
/// Lines arenas with hoardings and crowds, and the bends of every loop with tyres and blocks.
void place_arenas(PropPlacer& placer, Random& random);

/// These place what the map of real land shows, and move it off the road if need be.
void place_mapped_buildings(PropPlacer& placer, Random& random);
void place_mapped_barriers(PropPlacer& placer);

void place_streets(PropPlacer& placer, Random& random);
void place_farmyards(PropPlacer& placer, Random& random);
/// Places the farms and log piles that stand back from the road.
void place_farms(PropPlacer& placer, Random& random);

/// Marks each drop, guards other steep slopes, and keeps cars off rock faces.
void place_edge_protection(PropPlacer& placer);
void place_corner_signs(PropPlacer& placer);
/// Gives each class of road its own posts, poles, stones, fences and hedges.
void place_road_furniture(PropPlacer& placer, Random& random);

/// Places crowds at slow corners, jumps and fords, where cars do not crash.
void place_crowds(PropPlacer& placer, Random& random);
/// Places up to `people` behind a tape that begins at `from`. If too few of them have room, it
/// places nothing and returns false.
bool place_crowd(PropPlacer& placer, Random& random, RoadsidePosition from, Fixed length_m,
                 int people);

void place_cameras(PropPlacer& placer, Random& random);

[[nodiscard]] inline int random_side(Random& random) { return random.chance(0.5_fx) ? 1 : -1; }
[[nodiscard]] inline int random_variant(Random& random) { return random.below(1000); }
[[nodiscard]] inline int variant_for(RoadsideProp::Signal signal) {
  return static_cast<int>(signal);
}

}  // namespace hairpin::procgen
