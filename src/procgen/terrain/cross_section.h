#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "content/stage/road_plan.h"
#include "procgen/terrain/terrain_style.h"
#include "procgen/terrain/verge_shape.h"

namespace hairpin::procgen {

/// The road at one point of its centre line, and the terrain that the plan wants there.
struct CrossSection {
  Vec3 position;
  Vec2 right;
  Fixed at_m, half_width_m;
  Fixed crown_m;  ///< The road's edges lie this far below its centre.
  /// The slopes towards the right of the road's surface and of the terrain.
  Fixed camber, tilt;
  Fixed woods, roughness;
  // These are on the left and on the right.
  std::array<VergeShape, 2> verges;
  std::array<Fixed, 2> steps_m;  ///< How far a bank or a drop raises the land behind it.
  bool deck = false;             ///< The road from here to the next section is a bridge deck.
  bool tunnel = false;           ///< This section lies between a tunnel's portals.
  /// An earlier part of the route is on the same road, and that part shapes the terrain.
  bool is_retraced = false;
};

/// Returns a cross-section for each route point, with flat verges.
[[nodiscard]] std::vector<CrossSection> cross_sections_of(const content::RoadPlan& plan,
                                                          const TerrainStyle& style);

}  // namespace hairpin::procgen
