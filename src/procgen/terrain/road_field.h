#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "content/stage/road_plan.h"
#include "core/math/cell_index.h"
#include "procgen/terrain/terrain_style.h"

namespace hairpin::procgen {

/// The result of asking where the road is from one point of the map.
struct RoadQuery {
  static constexpr Fixed far_m = 56_fx;

  /// It is negative on the road. At `far_m` no road is near, and the other members are unset.
  Fixed from_edge_m = far_m;
  Fixed at_m, right_m, half_width_m;
  Fixed surface_m;  ///< The height of the nearest part of the road.

  // These are averaged over all the nearby road, so they are smooth between a hairpin's legs.
  Fixed hillside_m;  ///< The height of a hillside that passes through the road.
  /// It runs from -1 where the plan wants open ground to 1 where it wants trees.
  Fixed woods;
  Fixed roughness;  ///< It runs from 0 where the plan wants level ground to 1.
};

/// A distance field of the road, with attributes that are blended by inverse distance weighting. It
/// leaves out bridge decks, which lie above the terrain and do not shape it.
class RoadField {
 public:
  /// The road at one route point, and the terrain that the plan wants there.
  struct CrossSection {
    Vec3 position;
    Vec2 right;
    Fixed at_m, half_width_m;
    /// The slopes towards the right of the road's surface and of the terrain.
    Fixed camber, tilt;
    Fixed woods, roughness;
    bool deck = false;  ///< The road from here to the next section is a bridge deck.
  };

  RoadField(const content::RoadPlan& plan, const TerrainStyle& style);

  [[nodiscard]] RoadQuery query(Vec2 point) const;
  [[nodiscard]] const std::vector<CrossSection>& sections() const { return sections_; }

  /// The road's edges lie this far below its centre.
  static constexpr Fixed crown_m = 0.07_fx;

 private:
  void find_edge(std::size_t nearest, Vec2 point, RoadQuery& result) const;

  std::vector<CrossSection> sections_;
  /// The indices of the sections that are not in mid-deck.
  std::vector<std::uint32_t> grounded_;
  CellIndex index_;  ///< A spatial index of `grounded_`.
  bool loop_;
};

}  // namespace hairpin::procgen
