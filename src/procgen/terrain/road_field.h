#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "content/stage/road_plan.h"
#include "core/math/cell_index.h"
#include "procgen/terrain/cross_section.h"
#include "procgen/terrain/side_roads.h"

namespace hairpin::procgen {

/// The result of asking where the road is from one point of the map.
struct RoadQuery {
  static constexpr Fixed far_m = 56_fx;

  /// A position in a side road's own coordinates.
  struct BySideRoad {
    std::uint32_t index = 0;  ///< An index into `RoadField::side_roads`.
    Fixed from_edge_m, along_m, right_m;
  };

  /// The distance from any road, side roads included. It is negative on a road. At `far_m` no road
  /// is near, and the other members are unset.
  Fixed from_edge_m = far_m;
  Fixed surface_m;                      ///< The height of the nearest part of any road.
  VergeShape verge;                     ///< The verge on this side of the road.
  std::optional<BySideRoad> side_road;  ///< The nearest side road, if any is near.

  // These are measured from the route alone.
  Fixed from_route_edge_m = far_m;
  Fixed at_m, right_m, half_width_m;
  bool in_tunnel = false;

  // These are averaged over all the nearby road, so they are smooth between a hairpin's legs.
  Fixed hillside_m;  ///< The height of a hillside that passes through the road.
  /// It runs from -1 where the plan wants open ground to 1 where it wants trees.
  Fixed woods;
  Fixed roughness;  ///< It runs from 0 where the plan wants level ground to 1.

  /// Returns whether a side road is nearer than the route.
  [[nodiscard]] bool is_side_road() const {
    return side_road && side_road->from_edge_m < from_route_edge_m;
  }
};

/// A distance field of the road, with attributes that are blended by inverse distance weighting. It
/// leaves out bridge decks, which lie above the terrain and do not shape it.
class RoadField {
 public:
  RoadField(const content::RoadPlan& plan, const TerrainStyle& style);

  [[nodiscard]] RoadQuery query(Vec2 point) const;
  [[nodiscard]] const std::vector<CrossSection>& sections() const { return sections_; }
  [[nodiscard]] const std::vector<SideRoadShape>& side_roads() const { return side_roads_; }

 private:
  /// Returns the distance from the road's edge to where another road is nearer.
  [[nodiscard]] Fixed room_beside(const CrossSection& section, int rightwards) const;

  std::vector<CrossSection> sections_;
  /// The indices of the sections that are neither in mid-deck nor retraced.
  std::vector<std::uint32_t> grounded_;
  CellIndex index_;  ///< A spatial index of `grounded_`.
  std::vector<SideRoadShape> side_roads_;
  CellIndex side_road_index_;
  bool loop_;
};

}  // namespace hairpin::procgen
