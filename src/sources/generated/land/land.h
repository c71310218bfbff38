#pragma once

#include <algorithm>

#include "sources/generated/land/relief.h"
#include "sources/generated/land/waters.h"

namespace hairpin {

/// What the land is like at one point of the map.
struct LandSample {
  Fixed height_m;  ///< Under a bridge it is the lower layer's.
  Fixed woodland;  ///< From 0 in the open to 1 deep in the forest.
  RoadSight road;
  Shore shore;

  [[nodiscard]] Fixed water_depth_m() const {
    return shore.from_m < 2_fx ? std::max(shore.level_m - height_m, 0_fx) : 0_fx;
  }
};

/// The terrain round a road, as a pure function of position, in integers.
class Land {
 public:
  /// Cars are turned back before they are this far from the road's edge.
  static constexpr Fixed drivable_margin_m = 26_fx;
  /// The road's surface runs on this far past its width, crumbling into the verge.
  static constexpr Fixed shoulder_m = 0.9_fx;

  explicit Land(RoadPlan plan);
  Land(const Land&) = delete;

  [[nodiscard]] const RoadPlan& plan() const { return plan_; }
  [[nodiscard]] const LandStyle& style() const { return style_; }
  /// How much the ground's triangles can cut off a snow bank: what stands on it is sunk by that.
  [[nodiscard]] Fixed cut_crest_m() const { return std::max(-style_.ditch_m, 0_fx) / 4; }
  [[nodiscard]] const RoadField& road() const { return road_; }
  [[nodiscard]] const Relief& relief() const { return relief_; }

  [[nodiscard]] LandSample at(Vec2 point) const;
  /// The rise for each metre along x and along z, measured over `span_m` from `height_m`.
  [[nodiscard]] Vec2 gradient(Vec2 point, Fixed height_m, Fixed span_m = 1_fx) const;

 private:
  [[nodiscard]] Fixed wild_height_m(Vec2 point, const RoadSight& road) const;
  [[nodiscard]] Fixed woodland_at(Vec2 point, const LandSample& sample) const;

  RoadPlan plan_;
  LandStyle style_;
  RoadField road_;
  Relief relief_;
  Waters waters_;
};

}  // namespace hairpin
