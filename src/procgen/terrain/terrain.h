#pragma once

#include <algorithm>
#include <optional>

#include "procgen/terrain/base_heightfield.h"
#include "procgen/terrain/bridge_clearance.h"
#include "procgen/terrain/water_bodies.h"

namespace hairpin::procgen {

/// The terrain at one point of the map.
struct TerrainSample {
  Fixed height_m;  ///< Under a bridge, this is the height of the ground below the deck.
  Fixed woodland;  ///< Forest density, from 0 in the open to 1 deep in the forest.
  RoadQuery road;
  Shore shore;
  Habitat habitat;  ///< It is set only on real land.

  [[nodiscard]] Fixed water_depth_m() const {
    return shore.from_m < 2_fx ? std::max(shore.level_m - height_m, 0_fx) : 0_fx;
  }
};

/// A procedural heightfield round a road. It is a pure function of position, in fixed point.
class Terrain {
 public:
  /// Cars are recovered before they get this far from the road's edge.
  static constexpr Fixed drivable_margin_m = 26_fx;
  /// The road's surface continues this far beyond its width, and blends into the verge.
  static constexpr Fixed shoulder_m = VergeShape::contours_m[0];

  explicit Terrain(content::RoadPlan plan);
  Terrain(const Terrain&) = delete;

  [[nodiscard]] const content::RoadPlan& plan() const { return plan_; }
  [[nodiscard]] const TerrainStyle& style() const { return style_; }
  /// Returns how far the mesh can lie below the crest of a snow bank. Objects are sunk by this
  /// much, so that they do not float.
  [[nodiscard]] Fixed bank_mesh_error_m() const { return style_.frozen ? 0.1_fx : 0_fx; }
  [[nodiscard]] const RoadField& road() const { return road_; }
  [[nodiscard]] const BaseHeightfield& heightfield() const { return heightfield_; }

  [[nodiscard]] TerrainSample at(Vec2 point) const;
  /// Returns the slope along x and z, by forward differences over `span_m`. `height_m` is the
  /// height at `point`.
  [[nodiscard]] Vec2 gradient(Vec2 point, Fixed height_m, Fixed span_m = 1_fx) const;

 private:
  [[nodiscard]] Fixed natural_height_m(Vec2 point, const RoadQuery& road) const;
  [[nodiscard]] Fixed woodland_at(Vec2 point, const TerrainSample& sample) const;

  content::RoadPlan plan_;
  TerrainStyle style_;
  RoadField road_;
  std::optional<RealLand> real_land_;
  BridgeClearance bridge_clearance_;  ///< Generated land needs none.
  BaseHeightfield heightfield_;
  WaterBodies water_bodies_;
};

}  // namespace hairpin::procgen
