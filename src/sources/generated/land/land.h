#pragma once

#include <optional>

#include "sources/generated/road_plan.h"

namespace hairpin {

/// What the land is like at one point of the map.
struct LandSample {
  /// Of the terrain as it is drawn close up and driven on. Under a bridge it is the lower layer.
  Fixed height_m;
  Fixed slope;  ///< Rise over run, the steepest way.
  /// To the nearest edge of any road: negative on it. It stops growing at `Land::far_from_road_m`.
  Fixed from_road_m;
  Fixed road_at_m;      ///< The nearest place on the route, if a road is nearer than that.
  Fixed woodland;       ///< From 0 in the open to 1 deep in the forest.
  Fixed water_depth_m;  ///< 0 where it is dry.
};

/// The terrain round a road, as a pure function of position, in integers.
class Land {
 public:
  static constexpr Fixed far_from_road_m = 60_fx;
  /// Cars are turned back this far from the road's edge, so obstacles matter only within it.
  static constexpr Fixed drivable_margin_m = 24_fx;

  explicit Land(RoadPlan plan);

  [[nodiscard]] const RoadPlan& plan() const { return plan_; }
  [[nodiscard]] LandSample at(Vec2 point) const;

 private:
  RoadPlan plan_;
};

}  // namespace hairpin
